import type { Language } from '../../../core/language';
import type { Mistake } from '../../../session/mistakes';
import { nameOfLink } from '../story/caption';
import { REVIEW_WORDS } from './words';

/** More links than this do not fit in a sentence. */
const MOST_LINKS = 6;

/** What is wrong with a move, in a sentence. */
export function explanationOf(mistake: Mistake, language: Language): string {
  const { why } = REVIEW_WORDS[language];
  switch (mistake.kind) {
    case 'circle':
      return why.circle(mistake.step);
    case 'jam':
      return why.jam;
    case 'spoilt':
      return mistake.text(language);
    case 'slower': {
      const links = mistake.chain.slice(0, MOST_LINKS).map((link) => nameOfLink(link, language));
      if (mistake.chain.length > MOST_LINKS) links.push('…');
      return links.length > 1 ? why.slowerThan(links.join(' → ')) : why.slower;
    }
  }
}
