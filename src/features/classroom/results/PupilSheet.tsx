import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useWords } from '../../../ui/preferences';
import type { CheckedHandIn } from '../model/check';
import { groupBy, pupilOf, senderOf } from '../model/results';
import { solvedBy } from '../model/summary';
import type { OfferUndo } from '../undo';
import { useTimeText } from '../useTimeText';
import { deleteHandIns, putInOneRow } from './keptHandIns';
import { Namesakes, type RowProps } from './Namesakes';
import { RESULTS_WORDS } from './words';

/** What a row of the grid is made of. Each change closes it, since Undo lies behind. */
export function PupilSheet({
  results,
  pupil,
  offerUndo,
  onClose,
}: RowProps & { readonly onClose: () => void }): ReactNode {
  const closeAndOffer: OfferUndo = (action) => {
    onClose();
    offerUndo(action);
  };
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <HandIns {...{ results, pupil }} offerUndo={closeAndOffer} />
      <Namesakes {...{ results, pupil }} offerUndo={closeAndOffer} />
    </Dialog>
  );
}

/** A row's hand-ins, sender by sender. */
function HandIns({ results, pupil, offerUndo }: RowProps): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const timeText = useTimeText();
  const { set } = results;
  const senders = groupBy(pupil.handIns, senderOf);

  function remove(handIn: CheckedHandIn): void {
    const text = words.deleted(`${handIn.name} · ${timeText(handIn.at)}`);
    offerUndo({ text, undo: deleteHandIns(results, [handIn]), isDeletion: true });
  }

  function separate(handIn: CheckedHandIn): void {
    offerUndo({ text: words.separated(handIn.name), undo: putInOneRow(set, [senderOf(handIn)]) });
  }

  return senders.map((handIns, index) => (
    <div key={senderOf(handIns[0])}>
      {senders.length > 1 && (
        <div className="row spread">
          <h3>
            <bdi translate="no">{handIns[0].name}</bdi> <small className="soft">{index + 1}</small>
          </h3>
          <Button label={words.separate} onClick={() => separate(handIns[0])} />
        </div>
      )}
      <ul className="ruled">
        {handIns.map((handIn) => (
          <li key={handIn.code}>
            <span className="item-text">
              <b>{timeText(handIn.at)}</b>
              <span className="soft small">{words.solved(solvedBy(pupilOf([handIn]), set), set.items.length)}</span>
            </span>
            <Button label={words.deleteOne} tone="quiet" onClick={() => remove(handIn)} />
          </li>
        ))}
      </ul>
    </div>
  ));
}
