/** Prints a figure beside its target. A miss fails the run. */
export function check(name: string, figure: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'MISS'}  ${name}: ${figure}`);
  if (!isMet) process.exitCode = 1;
}

export function checkAtMost(name: string, ratio: number, most: number, detail?: string): void {
  check(`${name} (at most ${most})`, [ratio.toFixed(2), detail].filter(Boolean).join('; '), ratio <= most);
}

export function checkAtLeast(name: string, ratio: number, least: number, detail?: string): void {
  check(`${name} (at least ${least})`, [ratio.toFixed(2), detail].filter(Boolean).join('; '), ratio >= least);
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
