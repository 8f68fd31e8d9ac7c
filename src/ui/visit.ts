// A visit is one entry in the tab's history. What a screen remembers in it is there again after Back or a reload.
import { useState } from 'react';

interface Visit {
  readonly key: string;
  /** The address that led here, if it was one of ours. */
  readonly from: string | null;
}

function arrive(from: string | null): Visit {
  if (!history.state?.key) history.replaceState({ key: Math.random().toString(36).slice(2), from }, '');
  return history.state;
}

let visit = arrive(null);

/** What the tab's storage refused, because it is blocked or full. It lasts until the page is reloaded. */
const unstored = new Map<string, string>();

/** A `scope` of the caller's own makes a value last as long as the tab, and not just the visit. */
export function recall<Value>(name: string, scope = visit.key): Value | undefined {
  const key = `pour-and-leap:${scope}:${name}`;
  try {
    return JSON.parse(unstored.get(key) ?? sessionStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown, scope = visit.key): void {
  const [key, text] = [`pour-and-leap:${scope}:${name}`, JSON.stringify(value)];
  try {
    sessionStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** State that lasts as long as the visit. It must survive JSON. */
export function useVisitState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(name) ?? initial);
  return [
    value,
    (next) => {
      remember(name, next);
      setValue(next);
    },
  ];
}

export function previousAddress(): string | null {
  return visit.from;
}

export function cameFrom(address: string): boolean {
  return visit.from === address;
}

export function restoreScroll(): void {
  scrollTo(0, recall<number>('scroll') ?? 0);
}

/** A page that never scrolls, such as an embed, stores nothing. */
function rememberScroll(): void {
  if (scrollY !== (recall('scroll') ?? 0)) remember('scroll', scrollY);
}

// The browser would restore the scroll before a screen has drawn.
history.scrollRestoration = 'manual';
addEventListener('pagehide', rememberScroll);
addEventListener('hashchange', ({ oldURL }) => {
  rememberScroll();
  visit = arrive(new URL(oldURL).hash || '#/');
});
