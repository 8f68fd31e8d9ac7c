export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function gcd(one: number, other: number): number {
  return other === 0 ? one : gcd(other, one % other);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** 0, 1, … up to but without `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
