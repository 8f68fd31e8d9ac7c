import { AnimatePresence } from 'framer-motion';
import type { ReactNode } from 'react';
import { usePreferences } from '../../../ui/preferences';
import { useEntrance } from '../../../ui/useEntrance';
import type { ShownLink } from './shownLinks';

/** A longer step has no room between its links. The caption still gives it. */
const LONGEST_VIA = 10;

interface Props {
  readonly links: readonly ShownLink[];
}

/** The amounts, or the frogs, that lead to the goal. The status line speaks it. */
export function Chain({ links }: Props): ReactNode {
  return (
    <div className="chain-frame" aria-hidden="true" translate="no">
      <AnimatePresence initial={false}>
        <Links key={`${links[0]?.step} ${links[0]?.label} ${links.at(-1)?.step}`} links={links} />
      </AnimatePresence>
    </div>
  );
}

function Links({ links }: Props): ReactNode {
  const { language } = usePreferences();
  const isCrowded = links.some(({ via = '' }) => via.length > LONGEST_VIA);
  return (
    <ol ref={useEntrance({ from: 'translateX(14px)' })} className="chain">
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
    </ol>
  );
}
