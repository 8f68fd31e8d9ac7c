import type { Cost, Distance } from '../../../core/answer';
import type { Language } from '../../../core/language';
import type { Mistake } from '../../../session/mistakes';
import { nameOfLink } from '../story/caption';
import { REVIEW_WORDS } from './words';

/** More links than this do not fit in a sentence. */
const MOST_LINKS = 6;

/** What is wrong with a move, in a sentence. `fewest` is the distance before it, or null to keep that from the player. */
export function explanationOf(mistake: Mistake, cost: Cost | null, fewest: Distance, language: Language): string {
  const { why } = REVIEW_WORDS[language];
  switch (mistake.kind) {
    case 'circle':
      return why.circle(mistake.step);
    case 'jam':
      return why.jam;
    case 'spoilt':
      return mistake.text(language);
    case 'slower': {
      if (fewest === null || typeof cost !== 'number') return why.notFastest;
      const links = mistake.chain.slice(0, MOST_LINKS).map((link) => nameOfLink(link, language));
      if (mistake.chain.length > MOST_LINKS) links.push('…');
      return why.slower(fewest + cost, fewest, links.length > 1 ? links.join(' → ') : '');
    }
  }
}
