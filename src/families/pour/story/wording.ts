import type { Language } from '../../../core/language';
import type { Move, Spot } from '../../../core/puzzle';
import { sentences } from '../../../i18n/phrases';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { spotName } from '../words/narrator';
import type { Ancestry, Portion, Pour } from './ancestry';
import { workingOf } from './arithmetic';
import type { Reason, Use } from './reasons';
import { POUR_STORY_WORDS } from './words';

const size = (portion?: Portion): string => formatAmount(portion?.amount ?? 0);

/** Which of the equal shares this is, from 1. It is 0 for a share that has no equal. */
export function placeOf({ shares }: Ancestry, share: Portion): number {
  const equals = shares.filter(({ amount }) => amount === share.amount);
  return equals.length > 1 ? equals.indexOf(share) + 1 : 0;
}

/** Such as "the third 8". */
export function shareName({ setup }: PourPuzzle, ancestry: Ancestry, share: Portion, language: Language): string {
  const words = POUR_STORY_WORDS[language];
  if (setup.goal.kind === 'sum') return words.total(size(share));
  return words.share(size(share), placeOf(ancestry, share));
}

function wordUse(use: Use, language: Language): string {
  const { uses } = POUR_STORY_WORDS[language];
  if (use.kind === 'toTake') return uses.toTake(size(use.link.parents[0]), size(use.link));
  return use.kind === 'toHold' ? uses.toHold(size(use.portion)) : uses[use.kind];
}

function wordMaking(link: Portion, { source, target }: Pour, language: Language): string {
  const words = POUR_STORY_WORDS[language];
  if (link.isMeasure) return words.isWanted(size(link));
  if (link.less === 0) return words.adds(size(target), size(source), size(link));
  const taken = formatAmount(link.less - (target?.amount ?? 0));
  const [had, left] = [size(source), size(link)];
  return target ? words.topsUp(size(target), taken, had, left) : words.takes(taken, had, left);
}

export function wordReason(
  { setup }: PourPuzzle,
  { shares, rest }: Ancestry,
  { from, to, ...pour }: Move & Pour,
  reason: Reason,
  language: Language,
): string {
  const words = POUR_STORY_WORDS[language];
  const name = (spot: Spot): string => spotName(setup, spot, language);
  switch (reason.kind) {
    case 'makes':
      return sentences(language, wordMaking(reason.link, pour, language), reason.link === rest && words.isRest);
    case 'readies': {
      const { link, poured } = reason;
      if (link.less === 0) return words.awaits(size(pour.held), formatAmount(poured), size(link));
      return words.leavesRoom(name(to), formatAmount(poured - link.amount), formatAmount(poured), size(link));
    }
    case 'fills':
      return words.fills(size(pour.held), workingOf(reason.link).replaceAll(' ', '\u00a0'), size(reason.link));
    case 'frees': {
      const use = wordUse(reason.use, language);
      if (!reason.kept) return words.frees(name(from), use);
      return (shares.includes(reason.kept) ? words.shelters : words.parks)(size(reason.kept), name(from), use);
    }
    case 'places':
      return words.places(size(reason.share));
    case 'supplies':
      return words.supplies(name(to), name(reason.vessel));
    case 'makesRoom':
      return words.makesRoom(name(from), name(reason.vessel));
    case 'gathers':
      return words.gathers;
    case 'clears':
      return words.clears(name(from));
  }
}
