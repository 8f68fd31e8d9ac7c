/** Amounts are whole thousandths, so that decimals are exact. */
export const UNIT = 1000;

/** Up to twelve digits and three decimals, which a number holds exactly. Null for anything else. */
export function parseAmount(text: string): number | null {
  const match = /^(\d+)(?:\.(\d{1,3})0*)?$/.exec(text);
  if (!match || Number(match[1]) >= 1e12) return null;
  return Number(match[1]) * UNIT + Number((match[2] ?? '').padEnd(3, '0'));
}

export function formatAmount(amount: number): string {
  return String(amount / UNIT);
}
