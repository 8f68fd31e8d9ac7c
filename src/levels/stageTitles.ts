import type { Language } from '../core/language';
import { formatMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import type { Story } from '../core/story';
import { levelOf } from '.';

/** A level's own titles where the story is of one of its routes, and else the story's. */
export function stageTitles({ id }: Puzzle, { moves, stages }: Story, language: Language): readonly string[] {
  const route = levelOf(id)?.routes?.find((known) => known.stages && known.moves === formatMoves(moves));
  return route?.stages?.[language] ?? stages.map(({ title }) => title(language));
}
