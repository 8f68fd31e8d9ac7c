import type { Advice } from '../../../core/answer';
import type { Language } from '../../../core/language';
import { type Move, type Position, type Puzzle, sameMove } from '../../../core/puzzle';
import { narratorFor } from '../../../families';
import { sentences } from '../../../i18n/phrases';
import { TEACHING_WORDS } from './words';

/** The rule behind the move, else what another would jam, else its stage, else what the others would cost. */
export function hintReason(puzzle: Puzzle, position: Position, move: Move, advice: Advice, language: Language): string {
  const words = TEACHING_WORDS[language];
  const narrator = narratorFor(puzzle, language);
  const { insight } = advice;
  const others = advice.moves.filter((rated) => !sameMove(rated.move, move));
  const dead = others.filter(({ cost }) => cost === 'dead');
  const isForced = others.length > 0 && dead.length === others.length;
  if (insight?.kind === 'rule') return narrator.because(position, insight.rule, insight.line, isForced);
  const jam = dead.map((rated) => narrator.jam(position, rated.move)).find(Boolean);
  if (jam) return jam;
  if (advice.distance === 1) return words.whyFinishes;
  if (others.length === 0) return words.whyOnly;
  if (insight?.kind === 'stage') return words.whyStage(narrator.milestone(insight.settles));

  const costs = others.flatMap(({ cost }) => (typeof cost === 'number' && cost > 0 ? cost : []));
  const worse = others.filter(({ cost }) => cost === 'worse').length;
  const ties = others.filter(({ cost }) => cost === 0).length;
  if (ties === others.length) return words.whyEqual;
  return sentences(
    language,
    costs.length > 0 && words.whyCosts(costs.length, Math.min(...costs), Math.max(...costs)),
    worse > 0 && words.whyWorse(worse),
    dead.length > 0 && words.whyDead(dead.length),
    ties > 0 && words.whyTies(ties),
  );
}
