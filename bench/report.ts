/** Prints a figure beside its target. A miss fails the run. */
export function check(name: string, figure: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'MISS'}  ${name}: ${figure}`);
  if (!isMet) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
