import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { sentences } from '../../i18n/phrases';
import type { Route } from '../../reader/route';
import { usePreferences, useWords } from '../../ui/preferences';
import { type MarkedLine, markLines } from './markLines';
import { PASTE_WORDS } from './words';

/** What was made of a pasted text: in a few sentences, and line by line. */
export function HowRead({ text, route }: { readonly text: string; readonly route: Route }): ReactNode {
  const words = useWords(PASTE_WORDS);
  const { language } = usePreferences();
  const lines = useMemo(() => markLines(text, route), [text, route]);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const wrong = route.question && list.current?.querySelector<HTMLElement>('[data-asks]');
    if (wrong) list.current?.scrollTo(0, wrong.offsetTop - 2 * wrong.offsetHeight);
  }, [route]);

  function noteOf({ mark, first, last, filled }: MarkedLine): string {
    if (mark !== 'step') return words.marks[mark];
    const moves = first === last ? words.move(last) : words.moves(first, last);
    return filled > 0 ? words.withFilled(moves, filled) : moves;
  }

  const { moves, filled, ending, way, isUpward, question } = route;
  return (
    <>
      {!question && (
        <p role="status">
          <b>
            {sentences(language, words.endings[ending](moves.length), filled.length > 0 && words.filled(filled.length))}
          </b>{' '}
          <span className="soft">{sentences(language, words.ways[way], isUpward && words.upward)}</span>
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol ref={list} className="route-lines" aria-label={words.lineByLine} tabIndex={0}>
        {lines.map((line) => (
          <li
            key={line.line}
            data-read={line.mark}
            data-asks={line.line === question?.line ? line.line : undefined}
            data-filled={line.filled > 0 || undefined}
          >
            <span>{line.line}</span>
            <code translate="no">{line.text}</code>
            <span>{noteOf(line)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
