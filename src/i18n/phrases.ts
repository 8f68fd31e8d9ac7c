import type { Language } from '../core/language';

/** Digits in groups of three, which all three languages write alike. */
export function figure(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** English only: "1 move", "26 moves". */
export function counted(count: number | bigint, noun: string): string {
  return `${figure(count)} ${noun}${String(count) === '1' ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const LIST_MARKS = { en: [', ', ' and '], ja: ['、', '、'], zh: ['、', '和'] };

/** "a, b and c", as each language has it. `Intl.ListFormat` would hold up the first board by 40 ms to load its data. */
export function listed(language: Language, items: readonly (string | number)[]): string {
  const [between, beforeLast] = LIST_MARKS[language];
  return items.length < 2 ? items.join() : items.slice(0, -1).join(between) + beforeLast + items.at(-1);
}

/** Joins whole sentences; only English puts a space between them. */
export function sentences(language: Language, ...parts: (string | null | false | undefined)[]): string {
  return parts.filter(Boolean).join(language === 'en' ? ' ' : '');
}
