// The choice of the vessel that keeps a share, and the check that decides it.
import type { ReactNode } from 'react';
import type { Turn } from '../../../core/method';
import { listed } from '../../../i18n/phrases';
import type { Steps } from '../../../ui/lesson/step';
import { kindsOf } from '../methods';
import {
  measuresOf,
  needsSum,
  type Placing,
  placingsOf,
  type Rest,
  restAfter,
  restAt,
  sparesNext,
} from '../methods/sharePlans';
import { shareOut } from '../methods/shares';
import { formatAmount } from '../rules/amount';
import { nameOf, type PourTutor, stageOf } from './telling';
import { POUR_LESSON_WORDS } from './words';

/** `turns` is how the game is won after it, or null if it fails the check. */
interface Choice extends Placing {
  readonly turns: readonly Turn[] | null;
}

function sizesLeft({ puzzle, language }: PourTutor, rest: Rest): string {
  const sizes = measuresOf(rest).map((vessel) => formatAmount(puzzle.setup.vessels[vessel].capacity));
  return listed(language, sizes);
}

/** The measures by their sizes, with those that keep a share struck out. */
export function measuresLeft(tutor: PourTutor, rest: Rest): ReactNode {
  const { vessels } = tutor.puzzle.setup;
  const label = POUR_LESSON_WORDS[tutor.language].measuresLeft(sizesLeft(tutor, rest));
  return (
    <span key={`${rest.vessels} ${rest.shares}`} className="measures-left numeral" role="img" aria-label={label}>
      {measuresOf({ ...rest, vessels: [...vessels.keys()] }).map((vessel) => (
        <span key={vessel} className={rest.vessels.includes(vessel) ? undefined : 'kept'}>
          {formatAmount(vessels[vessel].capacity)}
        </span>
      ))}
    </span>
  );
}

/** The method's own choice, one that fails the check, and another that wins if there is one. Empty if none fails. */
function choicesOf({ puzzle, position, turns }: PourTutor, rest: Rest): Choice[] {
  const stage = stageOf(turns[0]);
  const kinds = kindsOf(puzzle);
  const isOwn = ({ share, home }: Placing): boolean => share === stage.share && kinds[home] === kinds[stage.home];
  const placings = placingsOf(rest).filter((placing) => needsSum(restAfter(rest, placing)));
  const own = placings.find(isOwn);
  const failing = placings.find((placing) => !sparesNext(rest, placing));
  if (!own || !failing || !sparesNext(rest, own)) return [];
  const others = placings
    .filter((placing) => !isOwn(placing) && sparesNext(rest, placing))
    .map((placing) => ({ ...placing, turns: shareOut(puzzle, position, placing) }))
    .filter((choice) => choice.turns);
  return [{ ...own, turns }, { ...failing, turns: null }, ...others.slice(0, 1)];
}

/** Where it matters which vessel keeps the next share, the player chooses, and the lesson goes on from their choice. */
export function* chooseHome(tutor: PourTutor): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const rest = restAt(tutor.puzzle.setup, tutor.position);
  const choices = choicesOf(tutor, rest).sort((one, other) => one.home - other.home);
  if (choices.length === 0) return;
  const options = choices.map((choice) => ({
    label: words.keepIn(formatAmount(choice.share), nameOf(tutor, choice.home)),
    fault: choice.turns ? undefined : words.tooFewLeft(sizesLeft(tutor, restAfter(rest, choice))),
  }));
  const [{ share }] = choices;
  const isOneShare = choices.every((choice) => choice.share === share);
  const chosen = yield* tutor.ask(isOneShare ? words.whereToKeep(formatAmount(share)) : words.whichToKeep, options, {
    figure: <div className="keepings">{choices.map((choice) => measuresLeft(tutor, restAfter(rest, choice)))}</div>,
    expected: choices.findIndex(({ turns }) => turns === tutor.turns),
  });
  const choice = choices[chosen];
  tutor.begin({ method: 'shares', turns: choice.turns ?? tutor.turns }, tutor.moves);
  tutor.note = words.enoughLeft(sizesLeft(tutor, restAfter(rest, choice)));
}
