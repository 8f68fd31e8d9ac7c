import type { ReactNode } from 'react';
import { MOST_STARS } from '../../core/score';
import { progress } from '../../store/progress';
import { usePlay } from '../../store/session/context';
import { starsOf } from '../../store/session/derived';
import { CopyButton } from '../../ui/CopyButton';
import { useWords } from '../../ui/preferences';
import { absolute, links } from '../links';
import { PLAY_WORDS } from './words';

export function DailyResult(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { id, moves, stars } = usePlay((state) => ({
    id: state.puzzle.id,
    moves: state.timeline.game.cursor,
    stars: starsOf(state) ?? 0,
  }));
  const result = words.dailyResult(
    progress.get('daily', id)?.date ?? '',
    '★'.repeat(stars).padEnd(MOST_STARS, '☆'),
    moves,
  );
  return <CopyButton label={words.copyResult} text={`${result}\n${absolute(links.play(id))}`} />;
}
