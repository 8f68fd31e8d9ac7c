import type { ReactNode } from 'react';
import type { Sizes } from '../../../core/investigation';
import { range } from '../../../core/numbers';
import { puzzleOf } from '../../../families';
import type { Topic } from '../../../families/topics';
import { useNarrator } from '../../../shell/usePuzzle';
import { useWords } from '../../../ui/preferences';
import { CaseTable } from '../investigate/CaseTable';
import { INVESTIGATION_WORDS } from '../investigate/words';
import { ItemPicture } from '../items';
import { PRINT_WORDS } from './words';

/** The cases that a worksheet asks about. The last is too large to play, and must be predicted. */
const ASKED: readonly Sizes[] = [
  [1, 1],
  [2, 2],
  [3, 3],
  [4, 4],
  [2, 1],
  [3, 2],
  [4, 2],
  [10, 10],
];
const SPARE_ROWS = 3;

export function TopicTask({ topic, header }: { readonly topic: Topic; readonly header: ReactNode }): ReactNode {
  const example = topic.idOf([3, 3]);
  const { rules } = useNarrator(puzzleOf(example));
  return (
    <article className="worksheet">
      {header}
      <div className="sheet-pictures">
        <ItemPicture item={example} />
      </div>
      <p>
        <b>{useWords(topic.words).question}</b> <span>{rules}</span> <span>{useWords(PRINT_WORDS).predictLarge}</span>
      </p>
      <CaseTable topic={topic} rows={[...ASKED, ...range(SPARE_ROWS).map(() => [])]} />
      <p>{useWords(INVESTIGATION_WORDS).findRule}</p>
      <div className="writing-room" />
    </article>
  );
}

export function TopicAnswer({ topic }: { readonly topic: Topic }): ReactNode {
  const rows = ASKED.map((sizes) => [...sizes, ...topic.shortest(sizes), topic.fewest(sizes)]);
  return (
    <>
      <p>{useWords(topic.words).formula}</p>
      <CaseTable topic={topic} rows={rows} />
    </>
  );
}
