import { type ReactNode, useMemo, useRef } from 'react';
import { sentences } from '../../../i18n/phrases';
import { Button } from '../../../ui/Button';
import { download } from '../../../ui/download';
import { NowYou } from '../../../ui/lesson/NowYou';
import type { LessonProps } from '../../../ui/lesson/view';
import { HAND_WORDS } from '../../../ui/lesson/words';
import { usePreferences, useWords } from '../../../ui/preferences';
import { directionsOf } from '../methods/cycle';
import { cyclePractice } from '../methods/practice';
import { tableOf } from '../methods/table';
import type { PourPuzzle } from '../rules/puzzle';
import { Sketch } from './Sketch';
import { useTelling } from './useTelling';
import { POUR_HAND_WORDS } from './words';

export function TableLesson({ puzzle, narrator, board, linkTo, keepSketch }: LessonProps<PourPuzzle>): ReactNode {
  const words = useWords(POUR_HAND_WORDS);
  const { saveSvg, restart } = useWords(HAND_WORDS);
  const { language } = usePreferences();
  const { name, task } = useTelling(puzzle);
  const table = useMemo(() => tableOf(puzzle), [puzzle]);
  const practice = useMemo(() => cyclePractice(puzzle, 'table'), [puzzle]);
  const picture = useRef<SVGSVGElement>(null);
  if (!table) return null;

  const [store] = directionsOf(puzzle)[0].spots;
  function save(): void {
    if (picture.current)
      download(`${puzzle.id}-table.svg`, 'image/svg+xml', new XMLSerializer().serializeToString(picture.current));
  }
  return (
    <section className="lesson">
      <h2>{words.table}</h2>
      <p>{words.tableLead(name(table.across), name(table.up))}</p>
      <Sketch ref={picture} puzzle={puzzle} narrator={narrator} board={board} />
      <div className="row">
        <Button label={restart} icon="restart" disabled={board.moves.length === 0} onClick={() => board.show([])} />
        <Button label={saveSvg} tone="quiet" onClick={save} />
      </div>
      <p>{sentences(language, words.tableBounce, table.isCut && words.tableCut(name(store)))}</p>
      <NowYou href={linkTo(practice.id)} task={words.tableTask(task(practice))} onClick={keepSketch} />
    </section>
  );
}
