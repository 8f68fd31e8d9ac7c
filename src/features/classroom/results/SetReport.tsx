import { useInView } from 'framer-motion';
import { type ReactNode, Suspense, useRef } from 'react';
import { links } from '../../../address/links';
import { Sheets, useSheet } from '../../../shell/Sheets';
import { Waiting } from '../../../shell/Waiting';
import { SHELL_WORDS } from '../../../shell/words';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useWords } from '../../../ui/preferences';
import { ItemPicture, useItemTitle } from '../items';
import type { SetResults } from '../model/results';
import type { OfferUndo } from '../undo';
import { SET_WORDS } from '../words';
import { Grid } from './Grid';
import { deleteHandIns } from './keptHandIns';
import { PupilName } from './PupilName';
import { PupilSheet } from './PupilSheet';
import { ResultsHead } from './ResultsHead';
import { useJudgement } from './useJudgement';
import { RESULTS_WORDS } from './words';

const MOST_STUMBLES = 8;

interface Props {
  readonly results: SetResults;
  readonly offerUndo: OfferUndo;
}

/** How a class did with one set. */
export function SetReport({ results, offerUndo }: Props): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const titleOf = useItemTitle();
  const { pupils } = results;
  // Each report keeps a solver busy for a while, so a year's sets are judged only as they are scrolled to.
  const section = useRef<HTMLElement>(null);
  const isNear = useInView(section, { once: true, margin: '100% 0px' });
  const { bests, stumbles, asked } = useJudgement(results, isNear ? 'stumbles' : null);
  const [openRow, setOpenRow] = useSheet<string>();
  const close = (): void => setOpenRow(null);
  const opened = pupils.find(({ id }) => id === openRow);
  const rules = pupils.flatMap(({ id: row, name, rules: own = {} }) =>
    Object.entries(own).map(([id, text]) => ({ key: `${row} ${id}`, name, text })),
  );

  return (
    <section ref={section} className="card stack set-report">
      <ResultsHead results={results} />
      <Grid
        {...{ results, bests }}
        nameOf={(pupil) => <PupilName {...{ results, pupil, offerUndo }} onOpen={() => setOpenRow(pupil.id)} />}
      />
      {rules.length > 0 && (
        <>
          <h3>{words.rules}</h3>
          <ul className="ruled pupils-rules">
            {rules.map(({ key, name, text }) => (
              <li key={key}>
                <b dir="auto" translate="no">
                  {name}
                </b>
                <p dir="auto">{text}</p>
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>{words.wentWrong}</h3>
      <Suspense>
        <ul className="stumbles">
          {stumbles.slice(0, MOST_STUMBLES).map(({ puzzle: { id }, position, opening, pupils: count }) => (
            <li key={`${id} ${position}`}>
              <a className="card" href={links.wall(id, opening)}>
                <ItemPicture item={id} position={position} />
                <b>{titleOf(id)}</b>
                <span className="soft small">{words.stumbled(count, pupils.length, opening.length)}</span>
                <u>{words.project}</u>
              </a>
            </li>
          ))}
        </ul>
      </Suspense>
      {asked.reply ? stumbles.length === 0 && <p className="soft">{words.noMistakes}</p> : <Waiting {...asked} />}
      <DeleteAll {...{ results, offerUndo }} />
      <Sheets open={openRow} onClose={close}>
        {opened && <PupilSheet {...{ results, offerUndo }} pupil={opened} onClose={close} />}
      </Sheets>
    </section>
  );
}

function DeleteAll({ results, offerUndo }: Props): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const [sheet, setSheet] = useSheet<'question'>();
  const close = (): void => setSheet(null);
  const title = results.set.title || untitled;
  const handIns = results.pupils.flatMap((pupil) => pupil.handIns);
  function remove(): void {
    close();
    offerUndo({ text: words.deleted(title), undo: deleteHandIns(results, handIns), isDeletion: true });
  }
  return (
    <div className="row">
      <Button label={words.deleteAll} onClick={() => setSheet('question')} />
      <p className="soft small">{words.deleteWhere}</p>
      <Sheets open={sheet} onClose={close}>
        <Dialog title={title} onClose={close}>
          <p>{words.deleteQuestion(handIns.length)}</p>
          {/* Delete stands at the right and the button that leads here at the left, so no double tap presses both. */}
          <div className="row spread">
            <Button label={useWords(SHELL_WORDS).cancel} onClick={close} />
            <Button label={words.deleteNow} tone="primary" onClick={remove} />
          </div>
        </Dialog>
      </Sheets>
    </div>
  );
}
