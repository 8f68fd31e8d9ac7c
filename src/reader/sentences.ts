// Finds the moves in a text of sentences, commands or arrows, and in a bare list of names.
import type { Line, Piece } from '../core/route/reading';
import { type Mention, mentionsIn } from './mentions';
import { pieceOf } from './pieces';
import { hasAny, NAMES, type Numbers, type Token, tokensOf, VERBS } from './tokens';

/** What a clause says. A family works out which spots its names mean. */
interface Said {
  /** The verb of a move, or 'remark' for a clause that makes none, such as "the 5 now holds 2". */
  readonly verb: Token['meaning'];
  /** The names of the thing that moves or is remarked on, and of where it goes. Empty where the text gives none. */
  readonly from: readonly Token[];
  readonly to: readonly Token[];
  readonly amount?: Token;
  /** No "from" marks the source, so a number there may be an amount, as in "pour 2 litres into the 5". */
  readonly mayBeAmount?: boolean;
}

export interface Clause extends Said, Piece {}

const REMARK: Said = { verb: 'remark', from: [], to: [] };
/** In "Fill the 7 (3 are left)" the brackets hold a remark, but not in "POUR(1,2)" or "[fill A, empty B]". */
const BRACKETS = /[([][^()[\]]*[)\]]/g;
const IT: Token = { meaning: 'it', text: 'it' };
const STEP_NUMBER = /第\d+步|\bstep \d+(?= ?[:.)])/gi;

export function clausesOf(lines: readonly Line[], numbers: Numbers): Clause[] {
  // Above a numbered list, a sentence about pouring or jumping only explains the puzzle.
  const first = lines.findIndex(({ label }) => label === 0 || label === 1);
  const clauses = lines.slice(Math.max(0, first)).flatMap((line) => {
    const piece = pieceOf(line);
    const unread = { ...piece, ...REMARK, label: null, isUnread: true };
    const parts = split(line.text, numbers);
    const odd = oddOneOut(parts);
    const said = parts.flatMap(
      (tokens): Clause[] => (tokens === odd ? null : read(tokens))?.map((one) => ({ ...piece, ...one })) ?? [unread],
    );
    // Bare names before a remark, as in "5 3, leaving 2", may be a move that has lost its arrow.
    if (said.length > 0 && said.every(({ verb }) => verb === 'remark') && isNames(parts[0])) return [];
    // An idle word or two after a sentence, such as "Easy!", goes with it.
    if (said.length === 0 && lines[line.place - 1]?.line === line.line && !/\d/.test(line.text))
      return [{ ...piece, ...REMARK }];
    return said.every(({ isUnread }) => isUnread) ? [] : said;
  });
  return clauses.map((clause, index) => withImpliedSource(clause, clauses[index - 1]));
}

/** In "fill the 5 and pour into the 3", the source is the vessel that was just filled. */
function withImpliedSource(clause: Clause, last?: Clause): Clause {
  const followsFill = last?.verb === 'fill' && last.line === clause.line;
  return followsFill && clause.verb === 'move' && clause.from.length === 0 ? { ...clause, from: [IT] } : clause;
}

function split(text: string, numbers: Numbers): Token[][] {
  const withoutRemarks = text.replace(STEP_NUMBER, ';').replace(BRACKETS, (inside, at) => {
    const before = tokensOf(text.slice(Math.max(0, at - 40), at));
    const clause = before.slice(before.findLastIndex(({ meaning }) => meaning === 'and') + 1);
    const isRemark = hasAny(clause, ...NAMES) && !hasAny(tokensOf(inside), 'repeat');
    if (isRemark) return ' ';
    return hasAny(tokensOf(inside), ...VERBS) ? inside : inside.replaceAll(',', ' ');
  });
  const clauses: Token[][] = [[]];
  for (const token of tokensOf(withoutRemarks.replace(/,(?= ?(?:in)?to\b)/g, ''), numbers)) {
    const clause = clauses[clauses.length - 1];
    const beginsOutcome = token.meaning === 'outcome' || (token.meaning === 'holds' && hasAny(clause, ...VERBS));
    if (token.meaning === 'and') clauses.push([]);
    else if (beginsOutcome) clauses.push([token]);
    else clause.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}

function isNames(tokens: readonly Token[]): boolean {
  return tokens.every(({ meaning }) => NAMES.includes(meaning));
}

/** The only clause of bare names among several arrows, as in "A→B, B C, C→A, A→B", is no position. */
function oddOneOut(clauses: readonly Token[][]): Token[] | undefined {
  const bare = clauses.slice(0, -1).filter((tokens) => tokens.length > 1 && isNames(tokens));
  return bare.length === 1 && clauses.filter((tokens) => hasAny(tokens, 'arrow')).length > 2 ? bare[0] : undefined;
}

/** Null for a clause that is not understood. */
function read(clause: readonly Token[]): Said[] | null {
  // "First fill the 5" names no first vessel.
  const tokens = clause[0].meaning === 'ordinal' && hasAny(clause.slice(1, 2), ...VERBS) ? clause.slice(1) : clause;
  if (hasAny(tokens, 'repeat')) return null;
  if (hasAny(tokens, 'denial')) return [REMARK];
  const verb = VERBS.find((one) => hasAny(tokens, one));
  const mentions = mentionsIn(tokens)?.filter(({ role }) => role !== 'passed');
  const isOutcome = tokens[0].meaning === 'outcome' && (tokens[0].text !== 'so' || !verb);
  if (isOutcome || (!verb && hasAny(tokens, 'holds', 'remark') && !hasAny(tokens, 'arrow', 'to', 'toAfter'))) {
    return [remarkIn(tokens, mentions ?? [])];
  }
  if (!mentions) return null;
  if (mentions.slice(1).some(followsArrow)) return alongArrows(mentions);
  // In "throw away the water in the 3" the 3 is no target.
  if (verb === 'empty' && mentions.length === 1 && hasAny(tokens, 'perhapsTo'))
    return [{ verb, from: mentions[0].names, to: [] }];
  if (verb || hasAny(tokens, 'to', 'toAfter')) {
    // With no name, "jump" is a move only if it stands alone: "frog jump puzzle" is a title.
    if (mentions.length === 0 && hasAny(tokens, 'unknown')) return null;
    // In "Pour: A → B" the verb only heads the move.
    if (mentions.length === 0 && verb === 'move') return [];
    const mayBeAmount = verb === 'move' && !hasAny(tokens, 'from', 'fromAfter');
    return moveIn(verb, mentions)?.map((said) => ({ ...said, mayBeAmount })) ?? null;
  }
  // Bare numbers beside a move are its position. A word or two, such as "finally", only joins the clauses.
  return isNames(tokens) || (mentions.length === 0 && tokens.length < 3) ? [] : null;
}

/** The amount counts only straight after "holds": in "has room for 2" it is no amount held. */
function remarkIn(tokens: readonly Token[], mentions: readonly Mention[]): Said {
  const amount = tokens.find((token, at) => token.meaning === 'number' && tokens[at - 1]?.meaning === 'holds');
  const holder = mentions.find(({ role }) => role !== 'amount');
  return { ...REMARK, from: holder?.names ?? [], amount };
}

function followsArrow(mention?: Mention): boolean {
  return mention?.link === 'arrow' || mention?.link === 'backArrow';
}

/** Every name must be at the end of an arrow, except that a number after the last one is the amount moved. */
function alongArrows(mentions: readonly Mention[]): Said[] | null {
  const strays = mentions.filter((mention, at) => !followsArrow(mention) && !followsArrow(mentions[at + 1]));
  const amount =
    strays[0] === mentions.at(-1) && strays[0].names[0].meaning === 'number' ? strays.pop()?.names[0] : undefined;
  if (strays.length > 0) return null;
  return mentions.slice(1).flatMap(({ names, link }, index): Said | [] => {
    const other = mentions[index].names;
    if (link === 'arrow') return { verb: 'move', from: other, to: names, amount };
    return link === 'backArrow' ? { verb: 'move', from: names, to: other, amount } : [];
  });
}

/** Prepositions and particles mark the source and the target. Names without one take the roles that are left, in order. */
function moveIn(verb: Said['verb'] | undefined, mentions: readonly Mention[]): Said[] | null {
  let target = mentions.findLast(({ role }) => role === 'target');
  let source = mentions.findLast(({ role }) => role === 'source');
  const unmarked = mentions.filter((one) => one !== source && one !== target && one.role !== 'amount');
  // In "the white frog from 2" the colour is another name for the source.
  if (source && hasAny(unmarked[0]?.names ?? [], 'white', 'black'))
    source.names.push(...unmarked.splice(0, 1)[0].names);
  if (verb === 'fill' || verb === 'topUp') {
    target ??= unmarked.pop();
    // In "大桶倒满小桶" the verb stands between source and target. "Fill A B" could be either way round.
    if (!source && unmarked.length > 0 && target?.role === undefined && target?.link === undefined) return null;
  }
  source ??= unmarked.shift();
  target ??= unmarked.shift();
  const amounts = [...mentions.filter(({ role }) => role === 'amount'), ...unmarked].flatMap(({ names }) => names);
  const hasOtherName = amounts.some(({ meaning }) => !['number', 'half', 'it', 'left', 'right'].includes(meaning));
  if (hasOtherName || amounts.length > 1 || (!verb && !(source && target))) return null;
  const amount = amounts.find(({ meaning }) => meaning === 'number' || meaning === 'half');
  return [{ verb: verb ?? 'move', from: source?.names ?? [], to: target?.names ?? [], amount }];
}

/** The moves of lines that hold nothing but names, `size` names to a move: "1.2-2.3" by twos, "3 5 6 4" by ones. */
export function listedMoves(lines: readonly Line[], numbers: Numbers, size: 1 | 2): Clause[] {
  const moves: Clause[] = [];
  let counted = 0;
  for (const line of lines) {
    const list = line.text.slice(line.text.lastIndexOf(':') + 1);
    const tokens = tokensOf(list.replace(/[番号號]/g, ''), numbers).filter(
      ({ meaning }) => meaning !== 'and' && meaning !== 'arrow',
    );
    // In "1 10 7" the first number counts the step, if it has on every line so far.
    if (size === 2 && tokens.length === 3 && Number(tokens[0].text) === counted + 1 && counted === moves.length) {
      tokens.shift();
      counted++;
    }
    // "Moves: 15" is a count, and "WW_BB" a board.
    const isList = !(tokens.length === 1 && list !== line.text) && !/[_*]/.test(list);
    if (!isList || tokens.length % size !== 0 || !isNames(tokens)) continue;
    for (let at = 0; at < tokens.length; at += size) {
      const [from, ...to] = tokens.slice(at, at + size);
      const text = [from, ...to].map((name) => name.text).join(' → ');
      moves.push({ ...line, text, written: text, words: 0, verb: 'move', from: [from], to });
    }
  }
  return moves;
}
