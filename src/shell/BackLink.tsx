import type { MouseEvent, ReactNode } from 'react';
import { historyDepth } from '../ui/closeOnBack';
import { Icon } from '../ui/Icon';
import { cameFrom } from '../ui/visit';

export interface WayBack {
  readonly href: string;
  readonly label: string;
}

/** Where the player came from that very page, it is the browser's Back, which finds the page as it was left. */
export function BackLink({ href, label }: WayBack): ReactNode {
  function goBack(event: MouseEvent): void {
    if (!cameFrom(href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.go(-1 - historyDepth());
  }
  return (
    <a className="button quiet icon-only back-link" href={href} title={label} onClick={goBack}>
      <Icon name="back" />
      <span className="spoken">{label}</span>
    </a>
  );
}
