import { AnimatePresence, m, useMotionValue, useMotionValueEvent } from 'framer-motion';
import { type ReactNode, useEffect, useState } from 'react';
import { type Position, samePosition } from '../../core/puzzle';
import { useEntrance } from '../Motion';
import { usePreferences, useWords } from '../preferences';
import { run } from './motion';
import { type PlacedRule, RULE_PICTURE, type Rule } from './view';

/** An example is acted out twice, and its card stays a little longer, to be read. */
const EXAMPLE_MS = 2200;
const CARD_MS = 6000;

function RulePicture({ rule, time }: { readonly rule: Rule; readonly time: number }): ReactNode {
  return (
    <svg className="thumb" viewBox={`0 0 ${RULE_PICTURE.width} ${RULE_PICTURE.height}`} aria-hidden="true">
      <rule.Picture time={time} />
    </svg>
  );
}

interface ExampleProps {
  readonly rule: Rule;
  readonly onClose: () => void;
}

function Example({ rule, onClose }: ExampleProps): ReactNode {
  const { tempo } = usePreferences();
  const clock = useMotionValue(0);
  const [time, setTime] = useState(0);
  useMotionValueEvent(clock, 'change', (now) => setTime(now % 1));
  useEffect(() => run(clock, 0, 2, EXAMPLE_MS * tempo), [clock, tempo]);
  return (
    <m.div
      className="rule-example"
      aria-hidden="true"
      onClick={onClose}
      {...useEntrance({ opacity: 0, y: -12, scale: 0.8 }, { bounce: 0.25 })}
    >
      <RulePicture rule={rule} time={time} />
      <p>{useWords(rule.words)}</p>
    </m.div>
  );
}

interface Props {
  readonly rules: readonly PlacedRule[];
  readonly position: Position;
}

/** A small picture of each special rule, which a tap acts out on a card. The card goes when a move is made. */
export function Rules({ rules, position }: Props): ReactNode {
  const { language } = usePreferences();
  const [asked, setAsked] = useState<{ rule: Rule; position: Position } | null>(null);
  useEffect(() => {
    const timer = asked ? setTimeout(() => setAsked(null), CARD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [asked]);
  return (
    <>
      {rules.map(({ rule, box }) => (
        <button
          key={rule.words.en}
          type="button"
          className="rule-button"
          style={box}
          aria-label={rule.words[language]}
          onClick={() => setAsked({ rule, position })}
        >
          <RulePicture rule={rule} time={0} />
        </button>
      ))}
      <AnimatePresence>
        {asked && samePosition(asked.position, position) && (
          <Example key={asked.rule.words.en} rule={asked.rule} onClose={() => setAsked(null)} />
        )}
      </AnimatePresence>
    </>
  );
}
