import type { MouseEvent, ReactNode } from 'react';
import { historyDepth } from '../ui/closeOnBack';
import { Icon } from '../ui/Icon';
import { cameFrom } from '../ui/visit';

export interface WayBack {
  readonly href: string;
  readonly label: string;
}

/** A link to `href`. If the player came from there, it acts as the browser's Back, which restores that page as it was. */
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
