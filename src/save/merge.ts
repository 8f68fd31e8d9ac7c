import { isBlank } from '../core/game';
import { isBetter, wasUnaided } from '../core/score';
import type { Entries, Kind, SavedGame } from './format';

export function gameKey({ moves, cursor, standing }: SavedGame): string {
  return `${standing} ${cursor} ${moves}`;
}

export function savedGamesOf(entry: Entries['game'] | undefined): SavedGame[] {
  if (!entry) return [];
  const { earlier, later, moves, cursor, standing } = entry;
  return [...earlier, ...later, { moves, cursor, standing }].filter((game) => !isBlank(game));
}

/** Every game of both is kept. The one under way is on the board, or of two such the later; undo finds the rest. */
function mergeGames(ours: Entries['game'], theirs: Entries['game']): Entries['game'] {
  const isUnderWay = theirs.cursor > 0;
  const prefersTheirs = isUnderWay && (ours.cursor === 0 || theirs.at > ours.at);
  const [front, back] = prefersTheirs ? [theirs, ours] : [ours, theirs];
  const known = new Set(savedGamesOf(front).map(gameKey));
  return { ...front, earlier: [...front.earlier, ...savedGamesOf(back).filter((game) => !known.has(gameKey(game)))] };
}

/** An imported game that we have since won, or that was left before our first win, goes behind the board. */
export function behindOurWins(
  theirs: Entries['game'],
  best?: Entries['best'],
  history?: Entries['history'],
): Entries['game'] {
  const { moves, cursor, standing, earlier, at } = theirs;
  const made = moves.split('-').slice(0, cursor).join('-');
  const isPast = best?.route?.startsWith(`${made}-`) || at < (history?.firstWin?.at ?? 0);
  if (cursor === 0 || !isPast) return theirs;
  return { ...theirs, moves: '', cursor: 0, standing: 'own', earlier: [...earlier, { moves, cursor, standing }] };
}

export function mergeBests(ours: Entries['best'], theirs: Entries['best']): Entries['best'] {
  const addsRoute = !isBetter(ours, theirs) && ours.route === undefined;
  return isBetter(theirs, ours) || addsRoute ? theirs : ours;
}

function mergeHistories(ours: Entries['history'], theirs: Entries['history']): Entries['history'] {
  const [firstWin] = [ours, theirs]
    .flatMap((history) => history.firstWin ?? [])
    .sort((one, other) => one.at - other.at);
  return { helps: Math.max(ours.helps, theirs.helps), restarts: Math.max(ours.restarts, theirs.restarts), firstWin };
}

/** In saves from before the `unaided` entry, a best score or a first win may be the only sign of an unaided win. */
export function showsUnaidedWin(kind: Kind, value: unknown): boolean {
  if (kind === 'history') return wasUnaided((value as Entries['history'] | undefined)?.firstWin);
  return kind === 'best' && wasUnaided(value as Entries['best'] | undefined);
}

type Dated = { readonly at: number };

const earlier = (ours: Dated, theirs: Dated): Dated => (theirs.at < ours.at ? theirs : ours);
const later = (ours: Dated, theirs: Dated): Dated => (theirs.at > ours.at ? theirs : ours);

const MERGES: { [Of in Kind]?: (ours: never, theirs: never) => unknown } = {
  game: mergeGames,
  best: mergeBests,
  history: mergeHistories,
  day: earlier,
  begun: earlier,
  unaided: earlier,
  learnt: earlier,
  guess: earlier,
  rule: later,
  handIn: later,
  joined: later,
};

/** Joins two checked values of one entry, from a file or another tab. Where nothing can be lost, ours stays. */
export function mergeEntry(kind: Kind, ours: unknown, theirs: unknown): unknown {
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  return MERGES[kind]?.(ours as never, theirs as never) ?? ours;
}
