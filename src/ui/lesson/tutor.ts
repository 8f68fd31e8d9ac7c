import type { ReactNode } from 'react';
import type { Language } from '../../core/language';
import { movesOf, type Turn, type Way } from '../../core/method';
import { positionAfter, positionsAlong } from '../../core/moves';
import type { Narrator } from '../../core/narrator';
import { type Move, type Position, type Puzzle, sameMove, samePosition } from '../../core/puzzle';
import { Random } from '../../core/random';
import { sentences } from '../../i18n/phrases';
import { DETOUR, rejoining, withTwin } from './detours';
import type { Option, Steps } from './step';
import { LESSON_WORDS } from './words';

/** The last moves of a game are the player's own: they get no arrow, and the lesson will not play them. */
const OWN_MOVES = 3;

/** Of a game that is longer than `most`, the player makes only the first moves and the last. */
const LONG_GAME = { most: 120, first: 18, last: 12 };

/** What a lesson has to say about one move. The tutor decides how much of it is said. */
export interface Prompt {
  /** What to notice on the board, and what to do about it. */
  readonly cue: string;
  readonly action: string;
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
  /** The method's turns after another move, for a method that can take up any position. */
  resume?(after: Position): readonly Turn[] | undefined;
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
  #ways: readonly Pick<Way, 'turns'>[] = [];
  readonly #timesSeen = new Map<string, number>();

  constructor(puzzle: Own, narrator: Narrator, language: Language) {
    this.puzzle = puzzle;
    this.narrator = narrator;
    this.language = language;
    this.position = puzzle.start;
  }

  /** Sets up a game after `opening`. The first way is the one to follow, unless the player's first move picks another. */
  begin(ways: readonly Pick<Way, 'turns'>[], opening: readonly Move[] = []): void {
    this.#ways = ways;
    this.turns = ways[0].turns;
    this.moves = opening;
    this.position = positionAfter(this.puzzle, opening, opening.length);
  }

  /** The part of a step that the tutor keeps. It uses up the note. */
  card(
    text: string,
    figure?: ReactNode,
  ): { title: string; note: string; text: string; figure: ReactNode; moves: readonly Move[] } {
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
      const proposal = this.narrator.proposal(this.position, turn.move);
      yield* turn.line === DETOUR ? this.move({ cue: '', action: proposal }, 1) : this.#fading(promptFor(turn), turn);
    }
  }

  *#fading(prompt: Prompt, { line }: Turn): Steps {
    const times = this.#timesSeen.get(line) ?? 0;
    this.#timesSeen.set(line, times + 1);
    const isLast = this.turns.length <= OWN_MOVES;
    yield* this.move(prompt, times > 0 && isLast ? 2 : times);
  }

  /** Asks for one move. The first time it is shown, the second time there is only a cue, and after that nothing. */
  *move(prompt: Prompt, timesSeen = 0): Steps {
    const { puzzle, position, turns, moves, language } = this;
    const words = LESSON_WORDS[language];
    const [{ move }] = turns;
    const ways = this.#ways;
    const help = sentences(language, prompt.cue, prompt.action);
    const texts = [prompt.riddle ?? help, prompt.cue ? sentences(language, prompt.cue, words.whatNow) : help];

    function turnsWith(played: Move): readonly Turn[] | null {
      if (sameMove(played, move)) return turns;
      const chosen = ways.find((way) => sameMove(way.turns[0].move, played));
      const other = chosen?.turns ?? withTwin(puzzle, position, turns, played);
      if (other) return other;
      const resumed = prompt.resume?.(puzzle.apply(position, played));
      if (resumed && resumed.length < turns.length) return [{ ...turns[0], move: played }, ...resumed];
      return rejoining(puzzle, position, turns, played);
    }

    function faultOf(played: Move): string | null {
      if (turnsWith(played)) return null;
      const after = puzzle.apply(position, played);
      const isRepeat = positionsAlong(puzzle, moves).some((before) => samePosition(before, after));
      return sentences(
        language,
        prompt.harmOf?.(played) ?? (isRepeat ? words.beenHere : words.notThisOne),
        prompt.action,
      );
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
    this.turns = (turnsWith(played) ?? turns).slice(1);
    this.moves = [...moves, played];
    this.position = puzzle.apply(position, played);
    this.#ways = [];
    const saved = turns.length - 1 - this.turns.length;
    if (saved > 0) this.note = words.shorter;
    else if (timesSeen === 0 && prompt.insight && this.turns[0]?.line !== DETOUR) this.note = prompt.insight;
    else if (!sameMove(played, move)) this.note = saved === 0 ? words.asGood : words.winsToo;
    if (this.moves.length >= LONG_GAME.first && this.moves.length + this.turns.length > LONG_GAME.most)
      this.#skipMiddle();
  }

  #skipMiddle(): void {
    const skipped = movesOf(this.turns.slice(0, -LONG_GAME.last));
    if (skipped.length === 0) return;
    this.begin([{ turns: this.turns.slice(-LONG_GAME.last) }], this.moves.concat(skipped));
    this.note = LESSON_WORDS[this.language].skipped(skipped.length);
  }
}
