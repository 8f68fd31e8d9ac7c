import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { ignoreSecondTap } from '../../../ui/doubleTap';
import { useWords } from '../../../ui/preferences';
import { type Pupil, type SetResults, sendersOf } from '../model/results';
import { solvedBy } from '../model/summary';
import type { OfferUndo } from '../undo';
import { useTimeText } from '../useTimeText';
import { putInOneRow } from './keptHandIns';
import { RESULTS_WORDS } from './words';

export interface RowProps {
  readonly results: SetResults;
  readonly pupil: Pupil;
  readonly offerUndo: OfferUndo;
}

/** Joins the pupil's row with another. */
export function SamePupil({ results, pupil, other, offerUndo }: RowProps & { readonly other: Pupil }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  function join(): void {
    // The next pair of namesakes may move under the finger.
    ignoreSecondTap(document.body);
    const undo = putInOneRow(results.set, [pupil, other].flatMap(sendersOf));
    offerUndo({ text: words.joined(pupil.name), undo });
  }
  return <Button label={words.samePupil} tone="accent" className="same-pupil" guarded onClick={join} />;
}

/** The other rows that may be this pupil's, each with enough to tell by. */
export function Namesakes(props: RowProps): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const timeText = useTimeText();
  const { results, pupil } = props;
  const others = results.namesakesOf(pupil);
  if (others.length === 0) return null;
  return (
    <div>
      <p>{words.namesakes}</p>
      <ul className="ruled">
        {others.map((other) => (
          <li key={other.id}>
            <span className="item-text">
              <b translate="no">{other.name}</b>
              <span className="soft small">
                {timeText(other.at)} · {words.solved(solvedBy(other, results.set), results.set.items.length)}
              </span>
            </span>
            <SamePupil {...props} other={other} />
          </li>
        ))}
      </ul>
    </div>
  );
}
