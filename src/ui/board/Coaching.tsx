import type { ReactNode } from 'react';
import type { Spot } from '../../core/puzzle';
import { toneOf } from '../CostMark';
import type { CoachLabel } from './coachLabels';
import type { Layout } from './view';

interface Props {
  readonly labels: ReadonlyMap<Spot, readonly CoachLabel[]>;
  readonly layout: Layout;
  readonly keyOf: (spot: Spot) => string;
}

/** The room that a label needs to name the drain in a word. */
const DRAIN_WIDTH = 80;

export function Coaching({ labels, layout, keyOf }: Props): ReactNode {
  const wayTo = (to: Spot, from: Spot): string =>
    to === 'drain' && layout.placeOf(from).perch.width < DRAIN_WIDTH ? '↓' : `→${keyOf(to)}`;
  return [...labels].map(([spot, lines]) => (
    <div key={spot} className="costs" style={layout.placeOf(spot).perch} aria-hidden="true" translate="no">
      {lines.map(({ to, cost }) => {
        const sign = { best: '✓', costly: cost === 'worse' ? '+?' : `+${cost}`, dead: '✕' }[toneOf(cost)];
        return (
          <span key={to} className={toneOf(cost)}>
            {to === null ? sign : `${wayTo(to, spot)} ${sign}`}
          </span>
        );
      })}
    </div>
  ));
}
