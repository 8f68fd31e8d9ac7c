import { memo, type ReactNode, useRef } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { figure, sentences } from '../../i18n/phrases';
import { useNarrator } from '../../shell/usePuzzle';
import type { Fate } from '../../solver/trace';
import type { Size } from '../../ui/geometry';
import { usePreferences, useWords } from '../../ui/preferences';
import { useSize } from '../../ui/useSize';
import { NodeThumb } from './NodeThumb';
import { positionOf } from './surveyed';
import { TreePicture } from './TreePicture';
import { momentOf, moveTo, type Tree, waitingAt } from './tree';
import { SEARCH_WORDS } from './words';

const MOST_LISTED = 5;
/** After its first steps a search races, and its list is redrawn only this often: no eye could follow more, and small boards are slow to draw. */
const LISTING_MS = 200;
const FOLLOWED_STEPS = 100;
/** The line of the pseudocode that deals with each fate. */
const LINES: Record<Fate, number> = { repeat: 3, stuck: 3, jammed: 3, goal: 4, new: 5 };

interface Props {
  readonly puzzle: Puzzle;
  readonly tree: Tree;
  readonly step: number;
  readonly traced: number;
  readonly thumb: Size;
  readonly magnification: number;
  readonly isPlaying: boolean;
}

/** One search at one moment: its tree, its queue or stack, and its pseudocode. */
export const SearchPane = memo(function SearchPane({ step, traced, isPlaying, ...picture }: Props): ReactNode {
  const { puzzle, tree, thumb } = picture;
  const moment = momentOf(tree, step, traced);
  const { strategy, parents, fates, length, tried } = tree;
  const { newest, isOver } = moment;
  const words = useWords(SEARCH_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const frameElement = useRef<HTMLDivElement>(null);
  const frame = useSize(frameElement);
  const kind = strategy === 'prune' ? 'backtrack' : strategy;
  const listedAt = useThrottled(newest, isPlaying && !isOver && newest > FOLLOWED_STEPS ? LISTING_MS : 0);
  // The search has turned to another position: the next in the queue, or one lower down the stack.
  const hasTurned = parents[newest] !== parents[newest - 1] && (kind === 'breadth' || parents[newest] !== newest - 1);
  const lit = newest === 0 ? [0] : [LINES[fates[newest]], hasTurned ? 1 : 2];

  function outcome(): string {
    if (tree.isCutShort)
      return sentences(language, words.cutShort(tried), length !== null && words.soFar(tree.solutions));
    if (length === null) return kind === 'backtrack' ? words.foundNone(tried) : words.exhausted(tried);
    if (kind === 'breadth' && length > 0) return words.foundShortest(length, tree.nearer);
    return kind === 'backtrack' ? words.foundAll(tree.solutions, tried) : words.found(length, tried);
  }

  return (
    <section className={`search-pane brief ${isOver ? 'over' : ''}`} aria-label={words.strategies[kind]}>
      <div ref={frameElement} className="tree">
        {frame && <TreePicture {...picture} {...{ moment, frame }} />}
      </div>
      <p role="status" aria-live={isPlaying ? 'off' : 'polite'} className={isOver ? 'outcome' : undefined}>
        <b>{words.strategies[kind]}</b>{' '}
        <span>{isOver ? outcome() : words.progress(tree.reached[newest], tree.depths[newest])}</span>
        {!isOver && kind === 'breadth' && !!length && <span className="why-not"> {words.whyNot(length - 1)}</span>}
        {isOver && !tree.isAllRecorded && <small> {words.partlyDrawn(tree.reached[newest])}</small>}
        {!isPlaying && !isOver && newest > 0 && (
          <span className="spoken">
            {` ${narrator.report(positionOf(tree, parents[newest]), moveTo(puzzle, tree, newest))} ${words.code[kind][lit[0]]}`}
          </span>
        )}
      </p>
      <div className="waiting-list">
        <p>
          {kind === 'breadth' ? words.queue : words.stack}{' '}
          <b className="numeral">{figure(waitingAt(tree, newest, 0).count)}</b>
        </p>
        <Listed {...{ puzzle, tree, thumb }} newest={listedAt} />
      </div>
      <ol className="pseudocode">
        {words.code[kind].map((line, index) => (
          <li key={line} aria-current={lit.includes(index) && 'step'}>
            {line}
          </li>
        ))}
      </ol>
    </section>
  );
});

const Listed = memo(function Listed({
  puzzle,
  tree,
  thumb,
  newest,
}: Pick<Props, 'puzzle' | 'tree' | 'thumb'> & { readonly newest: number }): ReactNode {
  const { nodes, count } = waitingAt(tree, newest, MOST_LISTED);
  return (
    <div aria-hidden="true">
      {[...nodes.entries()].map(([place, node]) => (
        <div key={place} style={{ aspectRatio: thumb.width / thumb.height }}>
          <NodeThumb {...{ puzzle, tree, node }} />
        </div>
      ))}
      {count > nodes.length && '…'}
    </div>
  );
});

/** The value, unless it changes again within `ms` of the last one given. */
function useThrottled(value: number, ms: number): number {
  const given = useRef({ value, at: 0 });
  const now = performance.now();
  if (value !== given.current.value && now - given.current.at >= ms) given.current = { value, at: now };
  return given.current.value;
}
