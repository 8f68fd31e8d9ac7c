import { range } from '../../../../core/numbers';
import type { Token } from '../../../../reader/tokens';
import { parseAmount } from '../../rules/amount';
import type { PourSetup } from '../../rules/setup';
import { largestFirst, type Order } from './orders';

/** What a text's numbers stand for, and the order in which its letters or its numbers count the vessels. */
export interface Naming {
  readonly way: 'byCapacity' | 'fromOne' | 'fromZero';
  readonly order: Order;
  /** A 0 that names no vessel is the tap or the drain. */
  readonly isZeroOutside: boolean;
}

const ALPHABETS = ['abcdefgh', 'xyz', '甲乙丙丁'];
const SIZE_OF_INITIAL: Readonly<Record<string, Token['meaning']>> = { l: 'large', m: 'medium', s: 'small' };

function vesselsNamed(setup: PourSetup, { way, order }: Naming, { meaning, text }: Token): number[] {
  const bySize = largestFirst(setup);
  const inPlace = (place: number): number[] => order.filter((_, index) => index === place);
  switch (SIZE_OF_INITIAL[text] ?? meaning) {
    case 'number':
      if (way === 'byCapacity')
        return range(order.length).filter((vessel) => setup.vessels[vessel].capacity === parseAmount(text));
      return inPlace(Number(text) - Number(way === 'fromOne'));
    case 'ordinal':
      return inPlace(Number(text) - 1);
    case 'letter':
      return inPlace(Math.max(...ALPHABETS.map((letters) => letters.indexOf(text))));
    case 'large':
      return bySize.slice(0, 1);
    case 'medium':
      return bySize.slice(1, -1);
    case 'small':
      return bySize.slice(-1);
    default:
      return bySize;
  }
}

/** The vessels that answer to all of these names. In "the second 10" the ordinal counts among the 10s. */
export function vesselsCalled(setup: PourSetup, naming: Naming, names: readonly Token[]): number[] {
  const ordinal = names.length > 1 ? names.find(({ meaning }) => meaning === 'ordinal') : undefined;
  const lists = names.filter((name) => name !== ordinal).map((name) => vesselsNamed(setup, naming, name));
  const vessels = range(setup.vessels.length).filter((vessel) => lists.every((list) => list.includes(vessel)));
  return ordinal && vessels.length > 1 ? vessels.slice(Number(ordinal.text) - 1, Number(ordinal.text)) : vessels;
}
