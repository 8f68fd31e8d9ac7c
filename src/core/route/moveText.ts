import type { Look, Piece } from './reading';
import { ARROW, type Line } from './routeText';

/** A move as it was written. Its ends are names still, and null where the text leaves one out. */
export interface WrittenMove extends Piece {
  readonly from: string | null;
  readonly to: string | null;
}

type Ends = Pick<WrittenMove, 'from' | 'to'>;

/** A name in a clause, with the text between it and its neighbours. */
interface Mention {
  readonly name: string;
  readonly before: string;
  readonly after: string;
}

const FILL =
  /\b(?:re)?fill(?:s|ed)?\b|\btop (?:up|off)|満た|満タン|満杯|いっぱい|一杯に|汲|[水油]を入れ|[装灌加盛倒注打接]满/i;
const EMPTY =
  /\b(?:empt(?:y|ies|ied)(?! (?:pad|space|spot|square))|drop|dump|discard|throw|out(?! of)|away)\b|捨て|空に|[倒清]空|倒[掉光]/i;
const GO =
  /\b(?:(?:pour|tip|transfer|decant|jump|slide|hop|leap)(?:s|ed)?|move)\b|[移注戻倒跳飛滑]|入れ|動か|進[むめ]/i;

const SOURCE_BEFORE =
  /(?:\b(?:from|of) (?:the )?(?:[a-z]+ ?)?|\b(?:with|using) (?:the )?|\b(?:at|under) the |[从從用][^把将]{0,2})$/i;
const SOURCE_AFTER = /^[^、をへに]{0,6}(?:から|で|[里中](?:剩[下余]?)?的|の中の)/;
const TARGET_BEFORE =
  /(?:\bdown the |\b(?:in|on)?to (?:the )?(?:[a-z]+ ){0,2}(?:[a-z]+|#)?|[到入进往向给至回满][^从把将れ]{0,2} ?)$/i;
const TARGET_AFTER = /^[^、を]{0,6}(?:へ|に(?!な)|(?<=いっぱい|満タン|満杯)に)/;
const ARROW_BEFORE = new RegExp(`(?:${ARROW.source}|>) ?(?:[a-z]+ ?)?$`, 'i');
const BACK_ARROW_BEFORE = /(?:<[-=]|←) ?$/;
const FROM_THE_LAST = /\b(?:use|using|with|from) (?:it|that|this)\b/i;
const PASSED_BEFORE = /(?:\bover (?:the )?(?:[a-z]+ ){0,2}|[跳越]过)$/i;
const PASSED_AFTER = /^[^、]{0,6}を(?:[飛跳]び)?越/;

const CLAUSE_END = /[;:。!?]|\.(?!\d)|(?<!から)[,、](?! ?(?:in)?to\b| ?\w{1,7}\))|\b(?:then|and)\b|然后|[再并]/i;
/** What a move leads to is no part of the move. */
const OUTCOME =
  /\b(?:until|till|leaving|so|which|giving|now|to (?:get|make|measure|leave|reach))\b(?<=\S.{3,}).*|\bwith \d.*|(?:直到|此时|剩(?![下余]?的)|残り(?![をの])).*/i;
/** A move that is warned against is not made. */
const DENIAL =
  /^\W*(?:(?:you|we) )?(?:do ?n[o'’]t|never|can ?n?[o'’]t)\b|不[要能]|ないで|(?:でき|いけ)(?:ない|ません)/i;
const LONGEST_CLAUSE = 300;

export function namesAMove(text: string): boolean {
  return FILL.test(text) || EMPTY.test(text) || GO.test(text);
}

const STATES_THE_PUZZLE =
  /^\W{0,9}(?:the )?(?:goal|target|aim|final|capacit|sizes?\b|input|目標|目标|ゴール|容量|入力|输入)/i;

export function lookOf({ label, text }: Line, hasWords: boolean): Look {
  if (label !== null || !hasWords) return 'step';
  if (STATES_THE_PUZZLE.test(text)) return 'heading';
  return namesAMove(text) ? 'step' : 'remark';
}

/** The moves given by arrows, commands or sentences. `names` finds what may name a spot, and must be global. */
export function spokenMoves(lines: readonly Line[], names: RegExp): WrittenMove[] {
  const moves: WrittenMove[] = [];
  for (const line of lines) {
    const words = line.text.replace(/(?<=[a-z])(?=[A-Z\d])|_/g, ' ').replace(/\s+/g, ' ');
    for (const clause of words.split(CLAUSE_END)) {
      // A move takes a word or an arrow.
      if (!/[^\d\s.()[\]/|-]/.test(clause) || DENIAL.test(clause)) continue;
      const arrows = arrowEnds(mentionsIn(clause, names));
      for (const ends of arrows) moves.push(written(line, ends));
      if (arrows.length > 0 || clause.length > LONGEST_CLAUSE) continue;
      const ends = sentenceEnds(clause.replace(OUTCOME, ''), names, moves.length > 0);
      if (ends) moves.push(written(line, ends, clause));
    }
  }
  // Above a numbered list, a sentence about pouring or jumping only explains the puzzle.
  return moves.slice(
    Math.max(
      0,
      moves.findIndex(({ label }) => label === 0 || label === 1),
    ),
  );
}

export function written(
  { line, label }: Line,
  { from, to }: Ends,
  text = to === null ? `${from}` : `${from} → ${to}`,
): WrittenMove {
  return { line, label, text, look: 'step', from, to };
}

function mentionsIn(clause: string, names: RegExp): Mention[] {
  if (clause.search(names) < 0) return [];
  const found = [...clause.matchAll(names)];
  const endOf = (index: number): number => (index < 0 ? 0 : found[index].index + found[index][0].length);
  return found.map((match, index) => ({
    name: match[0],
    before: clause.slice(endOf(index - 1), match.index).slice(-40),
    after: clause.slice(endOf(index), found[index + 1]?.index).slice(0, 40),
  }));
}

function arrowEnds(mentions: readonly Mention[]): Ends[] {
  return mentions.slice(1).flatMap(({ name, before }, index) => {
    const other = mentions[index].name;
    if (ARROW_BEFORE.test(before)) return { from: other, to: name };
    return BACK_ARROW_BEFORE.test(before) ? { from: name, to: other } : [];
  });
}

/** Prepositions and particles mark the source and the target. Without them, the source comes first. */
function sentenceEnds(clause: string, names: RegExp, amongMoves: boolean): Ends | null {
  // In "Fill the 7 (3 are left)" the brackets hold a remark, but not in "POUR(1,2)".
  const [head] = clause.split(/[([]/, 1);
  const said = head.search(names) < 0 ? clause : clause.replace(/[([][^)\]]*[)\]]?/g, '');
  const all = mentionsIn(said, names).filter(
    ({ before, after }) => !PASSED_BEFORE.test(before) && !PASSED_AFTER.test(after),
  );
  const target = all.findLast(({ before, after }) => TARGET_BEFORE.test(before) || TARGET_AFTER.test(after));
  const source = all.findLast(
    (mention) => mention !== target && (SOURCE_BEFORE.test(mention.before) || SOURCE_AFTER.test(mention.after)),
  );
  const unmarked = all.slice(0, target && all.indexOf(target)).filter((mention) => mention !== source);
  const [last, lastButOne] = [unmarked.at(-1)?.name ?? null, unmarked.at(-2)?.name ?? null];

  const from = source?.name ?? last;
  if (target && from !== null) return { from, to: target.name };
  if (FILL.test(said) && (target || last !== null))
    return { from: source?.name ?? (FROM_THE_LAST.test(said) ? null : 'tap'), to: target?.name ?? last };
  if (EMPTY.test(said) && !target && (from !== null || / it\b/.test(said))) return { from, to: 'drain' };
  // Among other moves, "puor A B" is one too.
  const isCommand =
    amongMoves && all.length === 2 && /^ ?[a-z]+\W*$/i.test(said.replace(names, '')) && /^\W*$/.test(all[1].before);
  if (all.length === 0 || !(namesAMove(said) || isCommand)) return null;
  if (target) return { from: null, to: target.name };
  if (source) return { from, to: last };
  return lastButOne === null ? { from, to: null } : { from: lastButOne, to: last };
}
