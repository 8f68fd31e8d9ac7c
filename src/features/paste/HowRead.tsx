import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { positionsAlong } from '../../core/moves';
import type { Puzzle } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import type { Answers } from '../../reader/attempts';
import type { MarkedLine, Route } from '../../reader/route';
import { useView } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { usePreferences, useWords } from '../../ui/preferences';
import { PASTE_WORDS } from './words';

/** Of a longer text, those that end at the question are shown, or else the first. */
const MOST_LINES = 200;

interface Props {
  readonly puzzle: Puzzle;
  readonly route: Route;
  /** What is wrong with the line in question. */
  readonly message: string | undefined;
  readonly answers: Answers;
  readonly onChange: (place: number) => void;
}

/** What was made of a pasted text: where it leads, and each line beside the position that it leaves. */
export function HowRead({ puzzle, route, message, answers, onChange }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const { language } = usePreferences();
  const view = useView(puzzle);
  const { moves, filled, ending, isUpward, lines, question } = route;
  const positions = positionsAlong(puzzle, moves);
  const top = Math.max(0, (question?.place ?? 0) + 3 - MOST_LINES);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const asked = question && list.current?.querySelector<HTMLElement>('[data-asks]');
    if (asked) list.current?.scrollTo(0, asked.offsetTop - list.current.clientHeight / 2);
  }, [question]);

  function row({ place, line, written, mark, before, after }: MarkedLine): ReactNode {
    const added = filled.filter((step) => before < step && step <= after).length;
    return (
      <li key={place} data-read={mark} data-asks={mark === 'asked' ? line : undefined}>
        <Icon name={mark === 'asked' ? 'on' : 'check'} />
        <p translate="no" dir="auto">
          {written.slice(0, 200).replace(/[|\s]+/g, ' ')}
          {added > 0 && <small className="soft row">{words.filled(added)}</small>}
        </p>
        <span className="spoken">{words.marks[mark]}</span>
        {answers[place] && <Button label={words.change} icon="edit" iconOnly onClick={() => onChange(place)} />}
        {after > before && <view.Row puzzle={puzzle} position={positions[after]} before={positions[before]} />}
      </li>
    );
  }

  return (
    <>
      <div className="route-verdict card">
        <view.Thumb puzzle={puzzle} position={positions[moves.length]} />
        {question ? (
          <p key="question" role="alert" className="fault">
            {message}
          </p>
        ) : (
          <p role="status">
            <b>{words.endings[ending](moves.length)}</b>{' '}
            <small className="soft">
              {sentences(language, filled.length > 0 && words.filled(filled.length), isUpward && words.upward)}
            </small>
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol ref={list} className="route-lines" aria-label={words.lineByLine} tabIndex={0}>
        {lines.slice(top, top + MOST_LINES).map(row)}
      </ol>
    </>
  );
}
