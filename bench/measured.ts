export interface Cost {
  /** Processor time, which other work on the machine disturbs less than it does the clock. */
  readonly ms: number;
  /** Growth in typed arrays, read before any collection, so that queues and outgrown tables count as well. */
  readonly bytes: number;
  /** Growth in peak resident memory. */
  readonly peak: number;
}

export function measured<Value>(work: () => Value): [Value, Cost] {
  globalThis.gc?.();
  const read = () => ({ ...process.memoryUsage(), ...process.resourceUsage() });
  const before = read();
  const value = work();
  const after = read();
  const ms = (after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime) / 1000;
  // A process inherits its parent's high-water mark, which says nothing unless it has been passed.
  const highest = after.maxRSS > before.maxRSS ? after.maxRSS * 1024 : after.rss;
  return [value, { ms, bytes: after.arrayBuffers - before.arrayBuffers, peak: highest - before.rss }];
}
