import './confetti.css';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { range } from '../core/numbers';

interface Props {
  readonly petals: number;
  readonly fireworks: number;
  readonly onSkip: () => void;
}

/** Steps of two irrational numbers scatter the pieces evenly, with no pattern to see. */
function scattered(piece: number): CSSProperties {
  return { '--across': (0.2 + piece * 0.618) % 1, '--late': (piece * 0.414) % 1 } as CSSProperties;
}

/** Blossom, and perhaps fireworks, over the whole screen. While it is there, a tap or a key calls `onSkip`. */
export function Confetti({ petals, fireworks, onSkip }: Props): ReactNode {
  useEffect(() => {
    for (const type of ['pointerup', 'keydown']) addEventListener(type, onSkip, true);
    return () => {
      for (const type of ['pointerup', 'keydown']) removeEventListener(type, onSkip, true);
    };
  }, [onSkip]);
  // A fixed element inside a moving one would be carried along with it.
  return createPortal(
    <div className="confetti">
      {range(petals).map((petal) => (
        <i key={petal} style={scattered(petal)} />
      ))}
      {range(fireworks).map((firework) => (
        <svg key={firework} viewBox="-50 -50 100 100" style={scattered(firework)} aria-hidden="true">
          {range(16).map((ray) => (
            <path key={ray} d="M0-14v-5m0-7v-9m0-7v-4" transform={`rotate(${ray * 22.5})`} />
          ))}
        </svg>
      ))}
    </div>,
    document.body,
  );
}
