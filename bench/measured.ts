export interface Cost {
  /** Processor time, which other work on the machine disturbs less than it does the clock. */
  readonly ms: number;
  /** Growth in typed arrays, read before any collection, so that queues and outgrown tables count as well. */
  readonly bytes: number;
  /** Growth in peak resident memory. */
  readonly peak: number;
}

function reading(): Cost {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { ms: (userCPUTime + systemCPUTime) / 1000, bytes: process.memoryUsage().arrayBuffers, peak: maxRSS * 1024 };
}

export function measured<Value>(work: () => Value): [Value, Cost] {
  globalThis.gc?.();
  const before = reading();
  const value = work();
  const after = reading();
  return [value, { ms: after.ms - before.ms, bytes: after.bytes - before.bytes, peak: after.peak - before.peak }];
}
