import type { ReactNode } from 'react';
import { range, sum } from '../../../core/numbers';
import type { Topic } from '../../../families/topics';
import { useWords } from '../../../ui/preferences';
import type { Win } from '../model/findings';
import { CaseTable } from './CaseTable';
import type { StepProps } from './notebook';
import { INVESTIGATION_WORDS } from './words';

export function Results({ notebook: { topic }, findings: { wins } }: StepProps): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  if (wins.length === 0) return <p className="soft">{words.noWins}</p>;
  return (
    <div className="findings">
      <CaseTable topic={topic} rows={wins.map(({ sizes, tally, moves }) => [...sizes, ...tally, moves])} />
      <Plot topic={topic} wins={wins} />
      <p className="soft small">{words.onlyOwn}</p>
    </div>
  );
}

const FRAME = { left: 30, right: 290, top: 10, bottom: 170 };
/** Each series has a shape as well as a colour: the kinds of move, then their total. */
const SHAPES = ['M-4-4h8v8h-8z', 'M0-5 5 4H-5z', 'M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0'];

/** Round numbers from 0 to just past `most`. */
function ticksTo(most: number): number[] {
  const step = [1, 2, 5, 10, 20].find((size) => most / size <= 7) ?? 50;
  return range(Math.floor(most / step) + 2).map((index) => index * step);
}

function Plot({ topic, wins }: { readonly topic: Topic; readonly wins: readonly Win[] }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { kinds, together } = useWords(topic.words);
  const across = ticksTo(Math.max(...wins.map(({ sizes }) => sum(sizes))));
  const up = ticksTo(Math.max(...wins.map(({ moves }) => moves)));
  const x = (value: number): number => FRAME.left + ((FRAME.right - FRAME.left) * value) / Math.max(...across);
  const y = (value: number): number => FRAME.bottom - ((FRAME.bottom - FRAME.top) * value) / Math.max(...up);
  const series = [...kinds, words.moves];
  return (
    <figure className="plot">
      <svg viewBox="0 0 300 206" role="img" aria-label={words.plot}>
        {up.map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <path className="plot-rule" d={`M${FRAME.left} 0H${FRAME.right}`} />
            <text x={FRAME.left - 6} y="4" textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        {across.map((tick) => (
          <g key={tick} transform={`translate(${x(tick)})`}>
            <path className="plot-rule" d={`M0 ${FRAME.top}V${FRAME.bottom}`} />
            <text y={FRAME.bottom + 15}>{tick}</text>
          </g>
        ))}
        <text x={(FRAME.left + FRAME.right) / 2} y="202">
          {together}
        </text>
        {wins.flatMap((win) =>
          series.map((name, index) => (
            <path
              key={win.id + name}
              className={`series-${index}`}
              d={SHAPES[index]}
              transform={`translate(${x(sum(win.sizes))} ${y(win.tally[index] ?? win.moves)})`}
            />
          )),
        )}
      </svg>
      <figcaption className="row">
        {series.map((name, index) => (
          <span key={name}>
            <svg viewBox="-6 -6 12 12" width="12" height="12" aria-hidden="true">
              <path className={`series-${index}`} d={SHAPES[index]} />
            </svg>{' '}
            <span>{name}</span>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
