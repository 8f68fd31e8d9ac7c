import type { ReactNode } from 'react';
import { costsAlong } from '../../../core/answer';
import { useSession } from '../../../session/context';
import type { Review } from '../../../session/state';
import { goToStep } from '../../../session/stepping';
import { CostMark, toneOf } from '../../../ui/CostMark';
import { mix } from '../../../ui/geometry';
import { useWords } from '../../../ui/preferences';
import { REVIEW_WORDS } from './words';

const PLOT = { left: 26, right: 272, top: 10, bottom: 118 };
/** In a longer game only the mistakes get a mark. */
const MOST_MARKS = 80;

interface Props {
  readonly review: Review;
  readonly onPicked?: () => void;
}

export function ReviewChart({ review: { distances, step }, onPicked }: Props): ReactNode {
  const session = useSession();
  const costs = costsAlong(distances);
  const words = useWords(REVIEW_WORDS);
  const winnable = distances.filter((distance) => distance !== null);
  const optimal = winnable[0];
  const lastStep = Math.max(costs.length, optimal, 1);
  const highest =
    winnable.reduce((most, distance) => Math.max(most, distance), 1) + Number(winnable.length < distances.length);
  const x = (moves: number): number => mix(PLOT.left, PLOT.right, moves / lastStep);
  const y = (needed: number): number => mix(PLOT.bottom, PLOT.top, needed / highest);
  const stride = Math.ceil(winnable.length / 2000);
  const line = winnable.flatMap((distance, made) => (made % stride === 0 ? `${x(made)},${y(distance)}` : [])).join(' ');
  const marked = [...costs.entries()]
    .filter(([, cost]) => cost || (cost === 0 && costs.length <= MOST_MARKS))
    .slice(0, 500);

  return (
    <figure className="chart">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of moves is the keyboard's way */}
      <svg
        viewBox="0 0 280 136"
        role="img"
        aria-label={words.chart}
        onClick={(event) => {
          const frame = event.currentTarget.getBoundingClientRect();
          const across = ((event.clientX - frame.left) / frame.width) * 280;
          goToStep(session, Math.round(((across - PLOT.left) / (PLOT.right - PLOT.left)) * lastStep) - 1);
          onPicked?.();
        }}
      >
        <path className="axis" d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} />
        {step < costs.length && <path className="cursor" d={`M${x(step + 1)} 0V${PLOT.bottom}`} />}
        <path className="perfect" d={`M${x(0)} ${y(optimal)}L${x(optimal)} ${y(0)}`} />
        <polyline className="played" points={line} />
        {marked.map(([made, cost]) => (
          <g
            key={made}
            className={`verdict ${toneOf(cost ?? 0)}`}
            transform={`translate(${x(made + 1)} ${y(distances[made + 1] ?? highest)}) scale(${cost ? 1 : 0.6})`}
          >
            <CostMark cost={cost ?? 0} />
          </g>
        ))}
        <text x={PLOT.left - 5} y={y(optimal) + 4} textAnchor="end">
          {optimal < 1000 && optimal}
        </text>
        <text x={PLOT.left - 5} y={PLOT.bottom + 13} textAnchor="end">
          0
        </text>
        <text x={PLOT.right + 4} y={PLOT.bottom + 15} textAnchor="end">
          {words.move(lastStep)}
        </text>
      </svg>
      <figcaption className="row">
        {(['played', 'perfect'] as const).map((key) => (
          <span key={key}>
            <svg width="22" height="8" aria-hidden="true">
              <path className={key} d="M0 4h18" />
            </svg>
            {words[key]}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
