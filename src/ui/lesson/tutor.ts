import type { ReactNode } from 'react';
import type { Language } from '../../core/language';
import { type Methods, movesOf, type Turn, type Way } from '../../core/method';
import { positionAfter, positionsAlong } from '../../core/moves';
import type { Narrator } from '../../core/narrator';
import { type Move, type Position, type Puzzle, sameMove, samePosition } from '../../core/puzzle';
import { Random } from '../../core/random';
import { sentences } from '../../i18n/phrases';
import { DETOUR, turnsAfter } from './detours';
import type { Card, Option, Played, Steps } from './step';
import { LESSON_WORDS } from './words';

/** The last moves of a game are the player's own: they get no arrow, and the lesson will not play them. */
const OWN_MOVES = 3;

/** Of a game that is longer than `most`, the player makes only the first moves and the last. */
const LONG_GAME = { most: 120, first: 18, last: 12 };

/** What a lesson has to say about one move. The tutor decides how much of it is said. */
export interface Prompt {
  /** What to notice on the board. */
  readonly cue: string;
  /** What to do about it. If this is left out, the narrator names the move. */
  readonly action?: string;
  /** Leaves the move for the player to find, the first time that its line comes up. `insight` then follows it. */
  readonly riddle?: string;
  readonly insight?: string;
  /** The cue never fades, because the move follows from a plan and cannot be read off the board. */
  readonly keepsCue?: boolean;
  readonly figure?: ReactNode;
  /** Takes the figure's place once the prompts have faded. */
  readonly reminder?: ReactNode;
  /** What harm another move does, if it does any that can be seen. */
  harmOf?(move: Move): string | null;
}

/** Keeps a lesson's place, and turns its questions and moves into steps. A new one is made for each run of a lesson. */
export class Tutor<Own extends Puzzle = Puzzle> {
  readonly puzzle: Own;
  readonly narrator: Narrator;
  readonly language: Language;
  title = '';
  /** Shown with the next step, and then forgotten. */
  note = '';
  moves: readonly Move[] = [];
  position: Position;
  /** The turns that are still to be played. */
  turns: readonly Turn[] = [];
  #method = '';
  readonly #methods: Methods;
  readonly #timesSeen = new Map<string, number>();

  constructor(puzzle: Own, narrator: Narrator, language: Language, methods: Methods) {
    this.#methods = methods;
    this.puzzle = puzzle;
    this.narrator = narrator;
    this.language = language;
    this.position = puzzle.start;
  }

  /** Sets up a game in which the player is to follow this way, after the moves of `opening`. */
  begin({ method, turns }: Way, opening: readonly Move[] = []): void {
    this.#method = method;
    this.turns = turns;
    this.moves = opening;
    this.position = positionAfter(this.puzzle, opening, opening.length);
  }

  /** What every step shows. The note is cleared, so that it appears only once. */
  card(text: string, figure?: ReactNode): Card {
    const { title, note, moves } = this;
    this.note = '';
    return { title, note, text, figure, moves };
  }

  /** Returns the index of the option chosen. */
  *ask(text: string, options: readonly Option[], more: { figure?: ReactNode; isFree?: boolean } = {}): Steps<number> {
    const chosen = Number(yield { kind: 'question', ...this.card(text), ...more, options });
    if (options.some(({ fault }) => fault)) this.note = LESSON_WORDS[this.language].right;
    return chosen;
  }

  /** Options in an order that gives nothing away, and is the same on every run. */
  shuffled(options: readonly Option[]): Option[] {
    return new Random(`${this.puzzle.id} ${this.moves.length}`).shuffled(options);
  }

  /** Has the player make the turns that are left, for as long as `goesOn` says. */
  *play(promptFor: (turn: Turn) => Prompt, goesOn: (turn: Turn) => boolean = () => true): Steps {
    while (this.turns.length > 0 && goesOn(this.turns[0])) {
      const [turn] = this.turns;
      const times = this.#timesSeen.get(turn.line) ?? 0;
      this.#timesSeen.set(turn.line, times + 1);
      if (turn.line === DETOUR) yield* this.move({ cue: '' }, 1);
      else yield* this.move(promptFor(turn), times > 0 && this.turns.length <= OWN_MOVES ? 2 : times);
    }
    if (this.turns.length === 0) this.note = LESSON_WORDS[this.language].won(this.moves.length);
  }

  /** Asks for one move. The first time it is shown, the second time there is only a cue, and after that nothing. */
  *move(prompt: Prompt, timesSeen = 0): Steps {
    const { puzzle, position, turns, moves, language } = this;
    const words = LESSON_WORDS[language];
    const [{ move }] = turns;
    const action = prompt.action ?? this.narrator.proposal(position, move);
    const help = sentences(language, prompt.cue, action);
    const texts = [prompt.riddle ?? help, prompt.cue ? sentences(language, prompt.cue, words.whatNow) : help];

    const place = { puzzle, position, turns, moves, methods: this.#methods, method: this.#method };

    function faultOf(played: Played): string | null {
      if (turnsAfter(place, played)) return null;
      const after = puzzle.apply(position, played);
      const isRepeat = positionsAlong(puzzle, moves).some((before) => samePosition(before, after));
      const harm = prompt.harmOf?.(played) ?? (isRepeat ? words.beenHere : words.notThisOne);
      return sentences(language, played.isBest ? words.goodToo : harm, action);
    }

    const reply = yield {
      kind: 'move',
      ...this.card(
        texts[timesSeen] ?? (prompt.keepsCue ? prompt.cue : words.yourMove),
        timesSeen > 1 ? (prompt.reminder ?? prompt.figure) : prompt.figure,
      ),
      move,
      showsArrow: timesSeen === 0 && !prompt.riddle && (turns.length > OWN_MOVES || moves.length === 0),
      help,
      isRoutine: timesSeen > (prompt.keepsCue ? 0 : 1) && turns.length > OWN_MOVES,
      faultOf,
    };
    const played = typeof reply === 'number' ? move : reply;
    this.turns = turnsAfter(place, played) ?? [];
    this.moves = [...moves, { from: played.from, to: played.to }];
    this.position = puzzle.apply(position, played);
    const saved = turns.length - 1 - this.turns.length;
    if (saved > 0) this.note = words.shorter;
    else if (saved === 0 && timesSeen === 0 && prompt.insight && this.turns[0]?.line !== DETOUR)
      this.note = prompt.insight;
    else if (!sameMove(played, move))
      this.note = saved === 0 ? words.asGood : words.winsToo(this.moves.length + this.turns.length);
    if (this.moves.length >= LONG_GAME.first && this.moves.length + this.turns.length > LONG_GAME.most)
      this.#skipMiddle();
  }

  #skipMiddle(): void {
    const skipped = movesOf(this.turns.slice(0, -LONG_GAME.last));
    if (skipped.length === 0) return;
    this.begin({ method: this.#method, turns: this.turns.slice(-LONG_GAME.last) }, this.moves.concat(skipped));
    this.note = LESSON_WORDS[this.language].skipped(skipped.length);
  }
}
