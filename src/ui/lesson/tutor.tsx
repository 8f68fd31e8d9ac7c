import type { ReactNode } from 'react';
import type { Language } from '../../core/language';
import type { Holding } from '../../core/marks';
import { type Methods, movesOf, type Turn, type Way } from '../../core/method';
import { positionAfter, positionsAlong, positionsFrom } from '../../core/moves';
import type { Narrator } from '../../core/narrator';
import { type Move, type Position, type Puzzle, sameMove, samePosition } from '../../core/puzzle';
import { Random } from '../../core/random';
import { sentences } from '../../i18n/phrases';
import type { Picture } from '../board/view';
import { DETOUR, isAsPlanned, type Place, turnsAfter } from './detours';
import { type Prompt, type Support, supportAfter, textOf } from './prompt';
import type { Card, Option, Played, Question, Steps, Task } from './step';
import { LESSON_WORDS } from './words';

/** The last moves of a game are the player's own: they get no arrow, and the lesson will not play them. */
const OWN_MOVES = 3;

/** Of a game that is longer than `most`, the player makes only the first moves and the last. */
const LONG_GAME = { most: 120, first: 18, last: 12 };

/** What a tutor needs of a family. */
export interface Teaching<Own extends Puzzle = Puzzle> extends Methods<Own> {
  /** Draws a position, and picks out how it differs from `before`. */
  Stone(props: Picture<Own> & { readonly before: Position }): ReactNode;
}

/** Keeps a lesson's place, and turns its questions and moves into steps. A new one is made for each run of a lesson. */
export class Tutor<Own extends Puzzle = Puzzle> {
  readonly puzzle: Own;
  readonly narrator: Narrator;
  readonly language: Language;
  title = '';
  /** Shown with the next step, and then forgotten. */
  note = '';
  #place: Place;
  readonly #teaching: Teaching;
  readonly #words: (typeof LESSON_WORDS)[Language];
  readonly #timesSeen = new Map<string, number>();

  constructor(puzzle: Own, narrator: Narrator, language: Language, teaching: Teaching) {
    this.puzzle = puzzle;
    this.narrator = narrator;
    this.language = language;
    this.#teaching = teaching;
    this.#words = LESSON_WORDS[language];
    const kinds = teaching.kindsOf?.(puzzle) ?? [...puzzle.start.keys()];
    this.#place = { puzzle, methods: teaching, kinds, method: '', turns: [], moves: [], position: puzzle.start };
  }

  get moves(): readonly Move[] {
    return this.#place.moves;
  }

  get position(): Position {
    return this.#place.position;
  }

  /** The turns that are still to be played. */
  get turns(): readonly Turn[] {
    return this.#place.turns;
  }

  /** Sets up a game in which the player is to follow this way, after the moves of `opening`. */
  begin(way: Way, opening: readonly Move[] = []): void {
    const position = positionAfter(this.puzzle, opening, opening.length);
    this.#place = { ...this.#place, ...way, moves: opening, position };
  }

  /** Has every line prompted in full again, for a part that a player may come to first. */
  promptAfresh(): void {
    this.#timesSeen.clear();
  }

  /** Whether the board bears these facts out. */
  holds(facts: readonly Holding[] = []): boolean {
    return facts.every(({ spot, value }) => this.position[spot] === value);
  }

  /** What every step shows. The note is cleared, so that it appears only once. */
  card(text: string, figure?: ReactNode): Card {
    const { title, note, moves } = this;
    this.note = '';
    return { title, note, text, figure, moves };
  }

  /** A position, with what differs from the board picked out. */
  picture(position: Position): ReactNode {
    const { Stone } = this.#teaching;
    return (
      <span className="position" role="img" aria-label={this.narrator.board(position)}>
        <Stone puzzle={this.puzzle} position={position} before={this.position} />
      </span>
    );
  }

  /** Options in an order that gives nothing away, and is the same on every run. */
  shuffled(options: readonly Option[]): Option[] {
    return new Random(`${this.puzzle.id} ${this.moves.length}`).shuffled(options);
  }

  /** Returns the index of the option chosen. */
  *ask(
    text: string,
    options: readonly Option[],
    more: Partial<Pick<Question, 'figure' | 'story' | 'isFree' | 'expected'>> = {},
  ): Steps<number> {
    const expected = options.findIndex(({ fault }) => !fault);
    const chosen = Number(yield { kind: 'question', ...this.card(text), options, expected, ...more });
    if (options.some(({ fault }) => fault)) this.note = this.#words.right;
    return chosen;
  }

  /**
   * Has the player make the turns that are left, for as long as `goesOn` says. A detour is always played to its end,
   * so a family's words meet only positions on its method's own way.
   */
  *play(promptFor: (turn: Turn) => Prompt, goesOn: (turn: Turn) => boolean = () => true): Steps {
    while (this.turns.length > 0) {
      const [turn] = this.turns;
      if (turn.line === DETOUR) yield* this.#rejoin();
      else if (goesOn(turn)) yield* this.move(promptFor(turn), this.#supportFor(turn));
      else return;
    }
    this.note = this.#words.won(this.moves.length);
  }

  /** Asks for the next turn's move, and goes on from whichever move is accepted. */
  *move(wanted: Prompt, support: Support = 'shown'): Steps {
    const before = this.#place;
    const prompt = this.holds(wanted.facts) ? wanted : { cue: '' };
    const reply = yield this.#task(prompt, support);
    const played = typeof reply === 'number' ? before.turns[0].move : reply;
    this.#place = {
      ...before,
      turns: turnsAfter(before, played) ?? [],
      moves: [...before.moves, { from: played.from, to: played.to }],
      position: this.puzzle.apply(before.position, played),
    };
    const insight = support === 'shown' && isAsPlanned(before, played) && prompt.insight;
    this.note = insight || this.#remarkOn(played, before);
    this.#skipMiddle();
  }

  #supportFor({ line }: Turn): Support {
    const times = this.#timesSeen.get(line) ?? 0;
    this.#timesSeen.set(line, times + 1);
    return times > 0 && this.turns.length <= OWN_MOVES ? 'own' : supportAfter(times);
  }

  *#rejoin(): Steps {
    const detour = movesOf(this.turns.filter(({ line }) => line === DETOUR));
    const meeting = positionsFrom(this.puzzle, this.position, detour)[detour.length];
    yield* this.move({ cue: this.#words.rejoin, figure: this.picture(meeting) });
  }

  #task(prompt: Prompt, support: Support): Task {
    const place = this.#place;
    const { position, turns, moves } = place;
    const [{ move }] = turns;
    const help = sentences(this.language, prompt.cue, prompt.action ?? this.narrator.proposal(position, move));
    const figure = (support === 'own' && prompt.reminder) || prompt.figure;
    const riddle = support === 'shown' ? prompt.riddle : undefined;
    const isEnding = turns.length <= OWN_MOVES;
    return {
      kind: 'move',
      ...this.card(
        textOf(prompt, support, help, this.language),
        figure || this.picture(this.puzzle.apply(position, move)),
      ),
      story: prompt.story,
      move,
      help,
      retry: riddle ?? help,
      showsArrow: support === 'shown' && !riddle && (!isEnding || moves.length === 0),
      isRoutine: !isEnding && (support === 'own' || (support === 'cued' && Boolean(prompt.keepsCue))),
      faultOf: (played) => (turnsAfter(place, played) ? null : this.#faultOf(played, place, prompt)),
    };
  }

  #faultOf(played: Played, { position, moves }: Place, prompt: Prompt): string {
    if (played.isBest) return this.#words.goodToo;
    const after = this.puzzle.apply(position, played);
    const isRepeat = positionsAlong(this.puzzle, moves).some((earlier) => samePosition(earlier, after));
    return prompt.harmOf?.(played) ?? (isRepeat ? this.#words.beenHere : this.#words.notThisOne);
  }

  /** How a move that has just been accepted compares with the lesson's own. */
  #remarkOn(played: Move, before: Place): string {
    if (sameMove(played, before.turns[0].move)) return '';
    const saved = before.turns.length - 1 - this.turns.length;
    if (saved === 0) return this.#words.asGood;
    return saved > 0 ? this.#words.shorter : this.#words.winsToo(this.moves.length + this.turns.length);
  }

  #skipMiddle(): void {
    const { method, turns, moves } = this.#place;
    const isLong = moves.length + turns.length > LONG_GAME.most;
    if (!isLong || moves.length < LONG_GAME.first || turns.length <= LONG_GAME.last) return;
    const skipped = movesOf(turns.slice(0, -LONG_GAME.last));
    this.begin({ method, turns: turns.slice(-LONG_GAME.last) }, moves.concat(skipped));
    this.note = this.#words.skipped(skipped.length);
  }
}
