import { formatAmount, UNIT } from '../rules/amount';
import { commonFactor, type PourSetup, wantedAmounts } from '../rules/setup';

/** The most characters that each vessel's amount can take. Room is kept for them, so that nothing shifts in play. */
export function longestAmounts(setup: PourSetup): number[] {
  const decimals = /\.\d+/.exec(formatAmount(commonFactor(setup)))?.[0].length ?? 0;
  return setup.vessels.map(({ capacity }) => String(Math.floor(capacity / UNIT)).length + decimals);
}

/** The width of a digit in ems, in the widest of the usual faces. A point takes half of that. */
const DIGIT = 0.66;
const TAG_FONT = 12;
/** What a goal tag needs beside its figure: for a sign, for a word in its place, and for a tick and a word. */
export const TAG_EXTRA = { sign: 26, word: 40, both: 54 };

export function emsOf(figure: string): number {
  return (figure.length - (figure.includes('.') ? 0.5 : 0)) * DIGIT;
}

export function capacityFont(font: number): number {
  return Math.max(10, font * 0.54);
}

/** The widths of what is written under one vessel: its amount and "/capacity" in a given font, and its goal's figure. */
export interface Writing {
  amountWidth(font: number): number;
  capacityWidth(font: number): number;
  readonly goalWidth: number;
}

export function writingsOf(setup: PourSetup): Writing[] {
  const { goal, vessels } = setup;
  const point = commonFactor(setup) % UNIT === 0 ? 0 : 0.5;
  return longestAmounts(setup).map((length, vessel) => {
    const { capacity } = vessels[vessel];
    const wanted = {
      each: wantedAmounts(goal.kind === 'each' ? { ...goal, amounts: [goal.amounts[vessel]] } : goal),
      any: wantedAmounts(goal).filter((amount) => amount <= capacity),
      sum: [],
    }[goal.kind];
    const capacityEms = emsOf(formatAmount(capacity)) + 0.5;
    return {
      amountWidth: (font) => (length - point) * DIGIT * font,
      capacityWidth: (font) => capacityEms * capacityFont(font),
      goalWidth: Math.max(0, ...wanted.map((amount) => emsOf(formatAmount(amount)) * TAG_FONT)),
    };
  });
}

/** How many lines the plaque needs for a goal that names no vessel; 0 if it fits on one in large figures. */
export function plaqueLines({ goal }: PourSetup, width: number): number {
  const figures = wantedAmounts(goal).map((amount) => emsOf(formatAmount(amount)) + 1);
  const ems = figures.reduce((total, figure) => total + figure, 0) * (goal.kind === 'sum' ? 2 : 1);
  if (163 + ems * 19 <= width) return 0;
  return 163 + ems * 13 <= width ? 1 : 1 + Math.ceil((ems * 13) / (width - 78));
}
