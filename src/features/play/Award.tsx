import './award.css';
import type { ReactNode } from 'react';
import { MOST_STARS } from '../../core/score';
import { usePlay, useSession } from '../../session/context';
import { showsResult, starsOf } from '../../session/derived';
import { Confetti } from '../../ui/Confetti';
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
      {isCelebrated && (
        <Confetti petals={PETALS[grade]} fireworks={occasion ? FIREWORKS : 0} onSkip={skipCelebration} />
      )}
    </>
  );
}

/** A tap or a key ends every animation of the win. The tap must not also press a button that it has just revealed. */
function skipCelebration(): void {
  const result = document.querySelector('.result');
  const wasHidden = result?.getAnimations().length;
  for (const animation of document.querySelector('main')?.getAnimations({ subtree: true }) ?? []) {
    if (animation instanceof CSSAnimation) animation.finish();
  }
  if (wasHidden) ignoreSecondTap(result);
}
