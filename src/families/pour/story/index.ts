// A route of pours, told by what it makes. A stage ends when a wanted amount is there.
import type { Language } from '../../../core/language';
import type { Move, Position } from '../../../core/puzzle';
import {
  type Aim,
  type Beat,
  FARTHEST_AIM,
  type Link,
  type Phrase,
  type Spoiling,
  type Stage,
  type Story,
  stageAt,
  writtenSum,
} from '../../../core/story';
import { sentences } from '../../../i18n/phrases';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { ancestryOf, isLink, type Portion } from './ancestry';
import { chainFrom, sumOf, workingOf } from './arithmetic';
import { reasonFor } from './reasons';
import { placeOf, shareName, wordReason } from './wording';
import { POUR_STORY_WORDS as WORDS } from './words';

export function pourStory(puzzle: PourPuzzle, moves: readonly Move[], from: Position): Story {
  const { goal } = puzzle.setup;
  const ancestry = ancestryOf(puzzle, moves, from);
  const { pours, shares, rest, needed, first, last } = ancestry;
  const links = needed.filter(isLink);
  const nameOf = (share: Portion, language: Language): string => shareName(puzzle, ancestry, share, language);

  const chains = new Map<Portion, Link[]>();
  function chainThrough(portion: Portion): Link[] {
    const origin = portion.origin ?? portion;
    const nth = portion.share ? placeOf(ancestry, portion.share) : 0;
    const chain = chains.get(origin) ?? chainFrom(origin, nth ? (language) => WORDS[language].nth(nth) : undefined);
    chains.set(origin, chain);
    return chain;
  }

  // One pour may finish two shares, which then have one stage.
  const staged = shares.filter((share, index) => isLink(share) && share.step !== shares[index - 1]?.step);

  /** A share that is carried off at once is still its own stage's business. */
  function endOf(index: number): number {
    if (index === staged.length - 1) return moves.length;
    const share = staged[index];
    return pours[share.step].held === share ? share.step + 1 : share.step;
  }

  function stageFor(share: Portion, index: number): Stage {
    const chain = chainThrough(share);
    const start = index > 0 ? endOf(index - 1) : 0;
    const parked = chain.findLast(({ step, via }) => via && step <= start);
    function title(language: Language): string {
      const { stages } = WORDS[language];
      const name = nameOf(share, language);
      if (share.isMeasure) return stages.fill(name);
      return parked ? stages.turn(parked.label, name) : stages.measure(name);
    }
    return { end: endOf(index), title, chain, sum: sumOf(share, needed) };
  }

  const stages: Stage[] =
    staged.length > 0
      ? staged.map(stageFor)
      : [{ end: moves.length, title: (language) => WORDS[language].stages.arrange, chain: [] }];

  function stamped(step: number): number[] {
    if (goal.kind === 'sum') return [];
    return shares.flatMap((share) => {
      if (share.step > step) return [];
      const carried = pours.findLastIndex((pour, index) => index < step && pour.held === share);
      return carried < 0 ? share.spot : Number(moves[carried].to);
    });
  }

  /** With no link left to make, the aim is the goal. */
  function aimAt(link: Portion | undefined, step: number): Aim {
    const reached = link?.step ?? moves.length;
    const isOneVessel = link && (goal.kind !== 'sum' || link.child);
    const settled = stamped(links.at(-1)?.step ?? 0);
    const holdings = isOneVessel
      ? [{ spot: link.spot, value: link.amount }]
      : last.flatMap((portion, spot) =>
          portion && (portion.share || portion === rest) && !settled.includes(spot)
            ? { spot, value: portion.amount }
            : [],
        );
    function text(language: Language): string {
      const { aims } = WORDS[language];
      if (!link?.share) return rest ? aims.rest(formatAmount(rest.amount)) : aims.arrange;
      const share = nameOf(link.share, language);
      if (!link.child) return aims.share(share);
      const isForLater = link.share !== staged[stageAt({ stages }, link.step - 1)];
      return (isForLater ? aims.ahead : aims.link)(formatAmount(link.amount), share);
    }
    // A link that is too far off is approached in legs, which are counted back from it so that they stay put.
    return { step: reached - FARTHEST_AIM * Math.floor((reached - step - 1) / FARTHEST_AIM), holdings, text };
  }

  /** A wanted amount that a pour spoils, which looks like a mistake unless something is said. */
  function givenUpAt(step: number): Portion | undefined {
    const { source, target } = pours[step];
    const isWantedIn = (portion: Portion | undefined, spot: Move['to']): boolean =>
      portion !== undefined &&
      !shares.includes(portion) &&
      !portion.isMeasure &&
      goal.kind === 'each' &&
      goal.amounts[Number(spot)] === portion.amount;
    return isWantedIn(source, moves[step].from) ? source : isWantedIn(target, moves[step].to) ? target : undefined;
  }

  function beat(step: number): Beat {
    const next = links.find((link) => link.step > step);
    const stage = stageAt({ stages }, step);
    const chain = next ? chainThrough(next) : stages[stage].chain;
    const reason = reasonFor(puzzle, moves, ancestry, step, next);
    const made = reason?.kind === 'makes' ? reason.link : undefined;
    const givenUp = givenUpAt(step);
    const forShare =
      (share: Portion): Phrase =>
      (language) =>
        WORDS[language].forShare(nameOf(share, language));
    // An amount that is not in the chain on show is never named without the share that it is for.
    const named = reason && 'link' in reason ? reason.link : undefined;
    const otherShare = named?.share !== next?.share && named?.child ? named.share : undefined;
    return {
      aim: aimAt(next, step),
      chain,
      reason:
        reason &&
        ((language) =>
          sentences(
            language,
            wordReason(puzzle, ancestry, { ...moves[step], ...pours[step] }, reason, language),
            otherShare && forShare(otherShare)(language),
            givenUp && WORDS[language].notYet(formatAmount(givenUp.amount)),
          )),
      aside: made?.share && made.child && made.share !== staged[stage] ? forShare(made.share) : undefined,
      working:
        made?.share && !made.isMeasure
          ? { spot: made.spot, text: `${workingOf(made)} = ${formatAmount(made.amount)}` }
          : undefined,
      weight: !made ? 'routine' : made.child ? 'link' : 'stage',
    };
  }

  function spoiltBy(move: Move): Spoiling | null {
    const touched = [move.from, move.to].flatMap((spot) => (typeof spot === 'number' && first[spot]) || []);
    const after = puzzle.apply(from, move);
    const isCarried = touched.length === 1 && after[Number(move.to)] === touched[0].amount;
    // A full measure can be had again, and so is not spoilt unless it is itself a share.
    const spoilt = touched.find((portion) => portion.share && (!portion.isMeasure || !portion.child));
    const share = spoilt?.share;
    if (!share || isCarried) return null;
    const amount = formatAmount(spoilt.amount);
    if (!spoilt.child) return { text: (language) => WORDS[language].spoilsShare(amount) };
    return { text: (language) => WORDS[language].spoils(amount, nameOf(share, language)), usedAt: spoilt.child.step };
  }

  const sums = [...new Set(stages.flatMap((stage) => writtenSum(stage) ?? []))];
  return { moves, stages, idea: sums.length > 0 ? () => joined(sums) : null, beat, stamped, spoiltBy };
}

/** Sums of one amount run on: "8 = 32 − 10 − 2×7 = 4×7 − 2×10". */
function joined(sums: readonly string[]): string {
  const parts = sums.map((sum) => sum.split(' = '));
  return parts
    .map(([amount, terms], index) =>
      amount === parts[index - 1]?.[0] ? ` = ${terms}` : `${index > 0 ? ', ' : ''}${amount} = ${terms}`,
    )
    .join('');
}
