import { animate } from 'framer-motion/dom/mini';
import { type ReactNode, useEffect, useRef } from 'react';
import { range } from '../../core/numbers';
import { usePreferences } from '../../ui/preferences';

const PETALS = 24;

// Steps of the golden ratio scatter the petals evenly, with no pattern to see.
const across = (petal: number): number => (petal * 0.618) % 1;
const lateness = (petal: number): number => (petal * 0.377) % 1;

/** Blossom that falls once over a won board. */
export function Petals(): ReactNode {
  const { tempo } = usePreferences();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const fall = (ref.current?.clientHeight ?? 0) + 40;
    for (const [petal, element] of [...(ref.current?.children ?? [])].entries()) {
      const landed = `translate(${lateness(petal) * 160 - 60}px, ${fall}px) rotate3d(1, 1, 1, 700deg)`;
      animate(
        element,
        { transform: ['translate(0, 0) rotate3d(1, 1, 1, 0deg)', landed] },
        { duration: 2.2 + across(petal), delay: 0.6 + lateness(petal) * 1.3, ease: 'easeIn' },
      );
    }
  }, []);
  if (tempo === 0) return null;
  return (
    <div ref={ref} className="petals">
      {range(PETALS).map((petal) => (
        <i key={petal} style={{ left: `${across(petal) * 100}%` }} />
      ))}
    </div>
  );
}
