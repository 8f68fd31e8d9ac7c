import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { progress } from '../../save/progress';
import { useSession } from '../../session/context';
import { Button, LinkButton } from '../../ui/Button';
import type { Closing } from '../../ui/lesson/step';
import { LESSON_WORDS } from '../../ui/lesson/words';
import { useWords } from '../../ui/preferences';
import { useHasWon } from './useHasWon';

/** A closing step's buttons. Where it says to win this very puzzle, a player who has done so is led to the second part. */
export function WaysOn({ step, onMore }: { readonly step: Closing; readonly onMore: () => void }): ReactNode {
  const words = useWords(LESSON_WORDS);
  const { id } = useSession().state.puzzle;
  const hasWon = useHasWon();
  const { onward, more } = step;
  if (onward.to === 'learn') {
    return (
      <LinkButton href={links.explore(onward.ids[0], 'hand')} label={words.learnAnother} icon="learn" tone="primary" />
    );
  }
  const others = onward.ids.filter((other) => other !== id);
  const next = others.find((other) => !progress.get('best', other)) ?? others[0] ?? id;
  const isMoreNext = next === id && hasWon;
  return (
    <>
      {more && <Button label={more.label} tone={isMoreNext ? 'primary' : 'accent'} onClick={onMore} />}
      <LinkButton
        href={links.play(next)}
        label={next === id ? words.winItYourself : words.nowYou}
        icon="play"
        tone={isMoreNext ? 'accent' : 'primary'}
      />
    </>
  );
}
