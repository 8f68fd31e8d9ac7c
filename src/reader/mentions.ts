import { NAMES, type Token, VERBS } from './tokens';

type Role = 'source' | 'target' | 'passed' | 'amount';

/** One vessel, frog, pad or amount in a clause. "The large 10" gives one thing two names. */
export interface Mention {
  readonly names: Token[];
  role: Role | undefined;
  /** The arrow, verb or particle that stands between it and the mention before. */
  readonly link: Token['meaning'] | undefined;
}

const ROLE_OF_NEXT: Partial<Record<Token['meaning'], Role>> = {
  from: 'source',
  perhapsFrom: 'source',
  to: 'target',
  perhapsTo: 'target',
  over: 'passed',
  rest: 'amount',
  holds: 'amount',
};

const ROLE_OF_LAST: Partial<Record<Token['meaning'], Role>> = {
  fromAfter: 'source',
  toAfter: 'target',
  perhapsToAfter: 'target',
  overAfter: 'passed',
};

/** Names of different kinds in a row are one thing's, as in "7升の桶" or "white 3". "A B" are two things. */
function namesTheSame({ names }: Mention, name: Token): boolean {
  const standsAlone = ({ meaning }: Token): boolean => meaning === 'outside' || meaning === 'it';
  return ![...names, name].some(standsAlone) && names.every(({ meaning }) => meaning !== name.meaning);
}

/** What a clause mentions, in the roles that its prepositions and particles give. Null if one of those lacks its name. */
export function mentionsIn(tokens: readonly Token[]): Mention[] | null {
  const mentions: Mention[] = [];
  let preposition: Token['meaning'] | undefined;
  let link: Mention['link'];
  for (const token of tokens) {
    const { meaning } = token;
    const last = mentions.at(-1);
    // Straight after a name, 中 means "in" and not "the middle one".
    if (token.text === '中' && last && !link && !preposition) continue;
    if (meaning === 'half') mentions.push({ names: [token], role: 'amount', link });
    else if (NAMES.includes(meaning)) {
      const role = preposition && ROLE_OF_NEXT[preposition];
      if (last && !role && !link && namesTheSame(last, token) && last.role !== 'amount') last.names.push(token);
      else mentions.push({ names: [token], role: role === 'amount' && meaning !== 'number' ? undefined : role, link });
      [preposition, link] = [undefined, undefined];
    } else if (meaning in ROLE_OF_NEXT) preposition = meaning;
    else if (meaning in ROLE_OF_LAST && last && !link) {
      if (!last.role || last.role === 'amount') last.role = ROLE_OF_LAST[meaning];
      link = meaning;
    } else if (meaning === 'arrow' || meaning === 'backArrow' || meaning === 'particle') link = meaning;
    // The "to" of "use it to fill" is no preposition.
    else if (VERBS.includes(meaning)) [preposition, link] = [undefined, meaning];
  }
  return preposition === 'from' || preposition === 'to' ? null : mentions;
}
