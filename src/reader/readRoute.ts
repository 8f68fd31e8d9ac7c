// Be sure, or ask. Every way to read a text is tried against the rules, and the one that they bear out best is kept.
// At its first line that is wrong or not understood the reading stops, and the player is asked.
import { formatMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { fail, ok, type Result } from '../core/result';
import type { Line, Reader, Reading } from '../core/route/reading';
import { LONGEST_ROUTE } from '../core/text';
import type { Search } from '../solver/search';
import { type Answers, attemptsAt } from './attempts';
import { type Candidate, candidatesOf, finalists, isSureWin, topOf } from './candidates';
import { linesOf } from './lines';
import { type Route, routeOf } from './route';
import { walk } from './walk';

/** For a text in which nothing is understood, so that the player can still be asked about each line. */
const NOTHING_READ: Reading = { kind: 'moves', pieces: [], conventions: [{ rarity: 0, arrive: () => ok([]) }] };

/** Enough for solutions in four styles. With no limit, the time would grow with the square of the text. */
const MOST_REREADINGS = 3;

/** Several routes come back only where they are equally good, and the player has to choose. */
export function* readRoute(puzzle: Puzzle, reader: Reader, text: string, answers: Answers): Search<Result<Route[]>> {
  if (text.length > LONGEST_ROUTE) return fail(['textTooLong', LONGEST_ROUTE]);
  const lines = linesOf(text);
  let best = yield* bestCandidates(puzzle, reader, lines, answers);
  // The text above the best route may be a whole solution in another style, which then comes first.
  for (let times = 0; times < MOST_REREADINGS; times++) {
    const above = lines.slice(0, Math.max(0, ...best.map(topOf)));
    const earlier = (yield* bestCandidates(puzzle, reader, above, answers)).filter(isSureWin);
    if (earlier.length === 0) break;
    best = earlier.map((one) => ({ ...one, walked: { ...one.walked, ending: 'pastGoal' } }));
  }
  const routes: Route[] = [];
  for (const candidate of best) routes.push(yield* routeOf(puzzle, lines, candidate));
  const choices = choicesAmong(routes);
  return choices.length > 0 ? ok(choices) : fail(['noRoute']);
}

function* bestCandidates(puzzle: Puzzle, reader: Reader, lines: Line[], answers: Answers): Search<Candidate[]> {
  const readings = [...reader.readings(puzzle, lines)].filter(({ pieces }) => pieces.length > 0);
  const candidates: Candidate[] = [];
  for (const reading of [...readings, NOTHING_READ]) {
    for (const attempt of attemptsAt(puzzle, reading, lines, answers))
      candidates.push(...candidatesOf(puzzle, yield* walk(puzzle, attempt)));
  }
  return finalists(candidates);
}

/** The different routes that leave no doubt and fill in least; or else the first question, which can do least harm. */
function choicesAmong(routes: readonly Route[]): Route[] {
  const sure = routes.filter((route) => !route.question);
  const placeAsked = ({ question }: Route): number => question?.place ?? 0;
  if (sure.length === 0) return routes.toSorted((one, other) => placeAsked(one) - placeAsked(other)).slice(0, 1);
  const fewest = Math.min(...sure.map(({ filled }) => filled.length));
  const holdsRoute = ({ lines }: Route): boolean => lines.some(({ mark }) => mark === 'read');
  const best = sure.filter((route) => route.filled.length === fewest && holdsRoute(route));
  const written = best.map(({ moves }) => formatMoves(moves));
  return best.filter((_, index) => written.indexOf(written[index]) === index);
}
