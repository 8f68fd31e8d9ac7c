import './award.css';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { range } from '../../core/numbers';
import { MOST_STARS } from '../../core/score';
import { usePlay, useSession } from '../../session/context';
import { showsResult, starsOf } from '../../session/derived';
import { ignoreSecondTap } from '../../ui/doubleTap';
import { usePreferences, useWords } from '../../ui/preferences';
import { Stars, UnaidedSeal } from '../../ui/Stars';
import type { Occasion } from './Result';
import { PLAY_WORDS } from './words';

const PETALS = { win: 16, perfect: 44 };
const FIREWORKS = 7;

/** A win's stars, seal and verdict. They stand above the board, so that the final position stays in view. */
export function Award({ occasion }: { readonly occasion?: Occasion }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { showsBest } = useSession().policy;
  const { tempo } = usePreferences();
  const state = usePlay((all) => all);
  const { standing } = state.timeline.game;
  if (!showsResult(state) || standing === 'borrowed') return null;

  const stars = showsBest ? starsOf(state) : null;
  const grade = stars === MOST_STARS ? 'perfect' : 'win';
  const isCelebrated = state.lastStep !== null && tempo > 0;
  return (
    <>
      <div className={`award ${grade} ${isCelebrated ? 'celebrated' : ''}`}>
        {stars !== null && <Stars count={stars} />}
        {standing === 'own' && <UnaidedSeal />}
        <h2>
          <span>{occasion?.heading ?? words.verdicts[stars ?? 1]}</span>
          {standing === 'own' && <small aria-hidden="true">{words.unaided}</small>}
        </h2>
      </div>
      {isCelebrated && <Confetti petals={PETALS[grade]} fireworks={occasion ? FIREWORKS : 0} />}
    </>
  );
}

/** Steps of two irrational numbers scatter the pieces evenly, with no pattern to see. */
function scattered(piece: number): CSSProperties {
  return { '--across': (0.2 + piece * 0.618) % 1, '--late': (piece * 0.414) % 1 } as CSSProperties;
}

function Confetti({ petals, fireworks }: { readonly petals: number; readonly fireworks: number }): ReactNode {
  useEffect(() => {
    for (const type of SKIPPING_EVENTS) addEventListener(type, skipCelebration, true);
    return () => {
      for (const type of SKIPPING_EVENTS) removeEventListener(type, skipCelebration, true);
    };
  }, []);
  return (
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
    </div>
  );
}

const SKIPPING_EVENTS = ['pointerup', 'keydown'] as const;

/** A tap or a key ends every animation of the win. The tap must not also press a button that it has just revealed. */
function skipCelebration(): void {
  const result = document.querySelector('.result');
  const wasHidden = result?.getAnimations().length;
  for (const animation of document.querySelector('main')?.getAnimations({ subtree: true }) ?? []) {
    if (animation instanceof CSSAnimation) animation.finish();
  }
  if (wasHidden) ignoreSecondTap(result);
}
