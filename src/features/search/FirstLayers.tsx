import type { ReactNode } from 'react';
import { range } from '../../core/numbers';
import { legalMoves, type Position, type Puzzle, samePosition } from '../../core/puzzle';
import { useView } from '../../shell/usePuzzle';
import type { Survey } from '../../solver/survey';
import { useWords } from '../../ui/preferences';
import { layerCount, layerSize, positionOf } from './surveyed';
import { EXPLORE_WORDS } from './words';

/** Where one move leads: to a new node, or to a position seen before, which has none. */
interface Child {
  readonly position: Position;
  readonly node: number | null;
}

const WIDEST_LAYER = 6;
const MOST_LAYERS = 4;

/** The children of each node in the first layers, for as long as those stay narrow enough to read. */
export function expansionsOf(puzzle: Puzzle, survey: Survey): Child[][] {
  const { layerStarts, parents } = survey;
  const most = Math.min(MOST_LAYERS, layerCount(survey) - 1);
  const tooWide = range(most).find((layer) => layerSize(survey, layer) > WIDEST_LAYER || layerStarts[layer + 1] > 10);
  const layers = tooWide ?? most;
  return range(layerStarts[layers]).map((parent) => {
    const before = positionOf(survey, parent);
    const own = range(layerStarts[layers + 1]).filter((node) => parents[node] === parent);
    return legalMoves(puzzle, before).map((move) => {
      const position = puzzle.apply(before, move);
      return { position, node: own.find((node) => samePosition(positionOf(survey, node), position)) ?? null };
    });
  });
}

interface Props {
  readonly puzzle: Puzzle;
  /** Those made so far; the last is the newest. */
  readonly expansions: readonly Child[][];
}

export function FirstLayers({ puzzle, expansions }: Props): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const view = useView(puzzle);

  function branch({ position, node }: Child): ReactNode {
    const children = node === null ? [] : (expansions[node] ?? []);
    const fansOut = node === 0 || children.some((child) => child.node !== null && expansions[child.node]);
    const chip = <view.Row puzzle={puzzle} position={position} />;
    return (
      <li key={position.join()}>
        <div className={`node ${node === null ? 'repeat' : ''} ${node === expansions.length - 1 ? 'newest' : ''}`}>
          <span className="spoken">
            {puzzle.format(position)} {node === null && words.repeat}
          </span>
          <div aria-hidden="true">{chip}</div>
        </div>
        {children.length > 0 && <ul className={fansOut ? 'fan' : 'pile'}>{children.map(branch)}</ul>}
      </li>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
    <section className="first-layers" tabIndex={0} aria-label={words.stages.tree}>
      <ul>{branch({ position: puzzle.start, node: 0 })}</ul>
    </section>
  );
}
