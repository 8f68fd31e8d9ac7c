import { type ReactNode, useRef } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { figure, sentences } from '../../i18n/phrases';
import { useNarrator } from '../../shell/usePuzzle';
import type { Fate } from '../../solver/trace';
import type { Size } from '../../ui/geometry';
import { usePreferences, useWords } from '../../ui/preferences';
import { useSize } from '../../ui/useSize';
import { positionOf } from './surveyed';
import { NodeThumb, TreePicture } from './TreePicture';
import { type Moment, moveTo, type Tree, waitingAt } from './tree';
import { SEARCH_WORDS } from './words';

const MOST_LISTED = 5;
/** The line of the pseudocode that deals with each fate. */
const LINES: Record<Fate, number> = { repeat: 3, stuck: 3, jammed: 3, goal: 4, new: 5 };

interface Props {
  readonly puzzle: Puzzle;
  readonly tree: Tree;
  readonly moment: Moment;
  readonly thumb: Size;
  readonly magnification: number;
  readonly isPlaying: boolean;
}

/** One search at one moment: its tree, its queue or stack, and its pseudocode. */
export function SearchPane({ isPlaying, ...picture }: Props): ReactNode {
  const { puzzle, tree, moment, thumb } = picture;
  const { strategy, parents, fates, length, tried } = tree;
  const { newest, isOver } = moment;
  const words = useWords(SEARCH_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const frameElement = useRef<HTMLDivElement>(null);
  const frame = useSize(frameElement);
  const kind = strategy === 'prune' ? 'backtrack' : strategy;
  const waiting = waitingAt(tree, newest, MOST_LISTED);
  // The search has turned to another position: the next in the queue, or one lower down the stack.
  const hasTurned = parents[newest] !== parents[newest - 1] && (kind === 'breadth' || parents[newest] !== newest - 1);
  const lit = newest === 0 ? [0] : [LINES[fates[newest]], hasTurned ? 1 : 2];

  function outcome(): string {
    if (tree.isCutShort)
      return sentences(language, words.cutShort(tried), length !== null && words.soFar(tree.solutions));
    if (length === null) return words.exhausted(tried);
    return kind === 'backtrack' ? words.foundAll(tree.solutions, tried) : words.found(length, tried);
  }

  return (
    <section className="search-pane brief" aria-label={words.strategies[kind]}>
      <div ref={frameElement} className="tree">
        {frame && <TreePicture {...picture} frame={frame} />}
        {isOver && length !== null && (
          <b className="length numeral" aria-hidden="true">
            {words.length(length)}
          </b>
        )}
      </div>
      <p role="status" aria-live={isPlaying ? 'off' : 'polite'} className={isOver ? 'outcome' : undefined}>
        <b>{words.strategies[kind]}</b>{' '}
        <span>{isOver ? outcome() : words.progress(tree.reached[newest], tree.depths[newest])}</span>
        {isOver && !tree.isAllRecorded && <small> {words.partlyDrawn(tree.reached[newest])}</small>}
        {!isPlaying && !isOver && newest > 0 && (
          <span className="spoken">
            {` ${narrator.report(positionOf(tree, parents[newest]), moveTo(puzzle, tree, newest))} ${words.code[kind][lit[0]]}`}
          </span>
        )}
      </p>
      <div className="waiting-list">
        <p>
          {kind === 'breadth' ? words.queue : words.stack} <b className="numeral">{figure(waiting.count)}</b>
        </p>
        <div aria-hidden="true">
          {[...waiting.nodes.entries()].map(([place, node]) => (
            <div key={place} style={{ aspectRatio: thumb.width / thumb.height }}>
              <NodeThumb {...{ puzzle, tree, node }} />
            </div>
          ))}
          {waiting.count > waiting.nodes.length && '…'}
        </div>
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
}
