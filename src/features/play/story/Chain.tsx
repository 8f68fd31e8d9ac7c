import { AnimatePresence, m } from 'framer-motion';
import type { ReactNode } from 'react';
import { useEntrance } from '../../../ui/Motion';
import { usePreferences } from '../../../ui/preferences';
import type { ShownLink } from './shownLinks';

/** A longer step has no room between its links. The caption still gives it. */
const LONGEST_VIA = 10;

interface Props {
  readonly links: readonly ShownLink[];
  /** A new chain replaces the last without sliding over it, so that a hint is drawn sooner on a slow phone. */
  readonly changesInPlace?: boolean;
}

/** The amounts, or the frogs, that lead to the goal. The status line speaks it. */
export function Chain({ links, changesInPlace }: Props): ReactNode {
  const { language } = usePreferences();
  const entrance = useEntrance({ opacity: 0, x: 14 });
  const isCrowded = links.some(({ via = '' }) => via.length > LONGEST_VIA);
  const key = changesInPlace ? 'chain' : `${links[0]?.step} ${links[0]?.label} ${links.at(-1)?.step}`;
  return (
    <div className="chain-frame" aria-hidden="true" translate="no">
      <AnimatePresence initial={false}>
        <m.ol key={key} className="chain" {...entrance}>
          {links.map((link, place) => (
            <li
              key={`${link.step} ${link.via}`}
              className={`${link.state} ${link.tone ?? ''} ${link.isGoal ? 'wanted' : ''} ${link.inFull ? 'in-full' : ''}`}
            >
              {place > 0 && (
                <small className={link.isFar ? 'far' : undefined}>{link.isFar ? '…' : !isCrowded && link.via}</small>
              )}
              <b className="numeral">{link.inFull?.(language) ?? link.label}</b>
              {link.note && <span>{link.note(language)}</span>}
            </li>
          ))}
        </m.ol>
      </AnimatePresence>
    </div>
  );
}
