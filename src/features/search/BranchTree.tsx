import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { clamp } from '../../core/numbers';
import type { Branch } from '../../solver/depthFirst';
import { useWords } from '../../ui/preferences';
import { useSize } from '../../ui/useSize';
import { EXPLORE_WORDS } from './words';

const END_MARKS = { goal: '★', stuck: '✕', jammed: '⊘' } as const;
const MARGIN = 18;

interface Props {
  readonly branches: readonly Branch[];
  /** How many branches the search has entered, and the one that it stands on. */
  readonly tried: number;
  readonly here: number;
}

/** Moves run to the right. A first child carries on its parent's line; each later one starts a new line below. */
export function BranchTree({ branches, tried, here }: Props): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const frame = useRef<HTMLElement>(null);
  const size = useSize(frame);
  const lines = useMemo(() => {
    let line = 0;
    return branches.map(({ parent }, branch) => (parent === branch - 1 ? line : ++line));
  }, [branches]);
  const lastLine = Math.max(1, lines[lines.length - 1]);
  const deepest = Math.max(1, ...branches.map(({ depth }) => depth));
  const across = clamp(((size?.width ?? 0) - 2 * MARGIN - 16) / deepest, 14, 70);
  const down = clamp(((size?.height ?? 0) - 2 * MARGIN - 6) / lastLine, 14, 44);
  const x = (branch: number): number => MARGIN + branches[branch].depth * across;
  const y = (branch: number): number => MARGIN + lines[branch] * down;
  const linksOf = (some: readonly number[]): string =>
    some
      .map((branch) =>
        branch === 0 ? '' : `M${x(branches[branch].parent)} ${y(branches[branch].parent)}V${y(branch)}H${x(branch)}`,
      )
      .join('');
  const dotsOf = (some: readonly number[]): string =>
    some.map((branch) => (branches[branch].end ? '' : `M${x(branch)} ${y(branch)}h0`)).join('');

  const all = [...branches.keys()];
  const path = [here];
  while (path[0] > 0) path.unshift(branches[path[0]].parent);

  const [left, top] = [x(here), y(here)];
  useEffect(() => {
    const view = frame.current;
    view?.scrollTo(left - view.clientWidth / 2, top - view.clientHeight / 2);
  }, [left, top]);

  return (
    <div className="graph">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <section ref={frame} className="graph-frame branch-tree" tabIndex={0} aria-label={words.depthTree}>
        <svg width={2 * MARGIN + deepest * across} height={2 * MARGIN + lastLine * down} aria-hidden="true">
          {Object.entries({ untried: all, tried: all.slice(0, tried), current: path }).map(([kind, some]) => (
            <g key={kind} className={kind}>
              <path d={linksOf(some)} />
              <path className="branch-dots" d={dotsOf(some)} />
            </g>
          ))}
          <circle className="here" cx={left} cy={top} r="12" />
          {all.slice(0, tried).map((branch) => {
            const { end } = branches[branch];
            return (
              end && (
                <text key={branch} className={`end-${end}`} x={x(branch)} y={y(branch)}>
                  {END_MARKS[end]}
                </text>
              )
            );
          })}
        </svg>
      </section>
      <ul className="legend graph-foot">
        {(['goal', 'stuck', 'jammed'] as const).map((end) => (
          <li key={end}>
            <b className={`end-${end}`}>{END_MARKS[end]}</b> {words.endNames[end]}
          </li>
        ))}
      </ul>
    </div>
  );
}
