import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { range } from '../src/core/numbers';
import known from '../src/testing/knownPuzzles.json';
import { LUCAS } from './largePond';
import { check, checkAtLeast, checkAtMost, median, megabytes } from './report';

type Row = (typeof known)[number];

const MOST_BYTES = 256e6;
const swap = (frogs: number): string => {
  const [white, black] = ['A'.repeat(frogs), 'B'.repeat(frogs)];
  return `leap_${white}o${black}_${black}o${white}`;
};
const SIX = 'pour_100-31-23-19-13-11_100-0-0-0-0-0_50-20-15-10-5-0';
const FOUR = 'pour_97-71-53-41_0-0-0-0_48-35-26-0_tap_drain';
const SEVEN = 'pour_120-29-23-19-13-11-7_120-0-0-0-0-0-0_70-14-12-10-8-6-0';
/** In T. Any other puzzle may take 4, or 0.1 if four moves win it. */
const LIMITS: Readonly<Record<string, number>> = {
  [known[0].id]: 0.3,
  [FOUR]: 2.2,
  [SEVEN]: 2.2,
  [swap(20)]: 0.6,
  [`${swap(10)}_back_own`]: 9,
  [LUCAS]: 7,
};
const TOO_LARGE = [
  'pour_997-887-773-661-557-443-331-211_0-0-0-0-0-0-0-0_sum-4860_tap_drain',
  'pour_999983-999979-999961-999959_0-0-0-0_any-500000_tap_drain',
  'pour_5000-301-301-301-301-301-301-97_5000-0-0-0-0-0-0-0_4000-150-150-150-150-150-250-0',
  'pour_9000-1001-1001-1001-503-503-211_9000-0-0-0-0-0-0_7000-500-500-500-250-250-0',
  'leap_AAAAAAAAoooooBBBBBBBB_BBBBBBBBoooooAAAAAAAA',
  `${swap(15)}_back_own`,
  `${swap(31)}_back_own_far`,
  'leap_AAAABBB-AAAABBB-AAAABBB-AAAoBBB-AAABBBB-AAABBBB-AAABBBB_BBBBAAA-BBBBAAA-BBBBAAA-BBBoAAA-BBBAAAA-BBBAAAA-BBBAAAA',
];

const MEASURE = fileURLToPath(new URL('./measure.js', import.meta.url));

/** Each measurement has a process of its own, so that its memory and its warm-up are its own. */
function measure(id: string, what = 'answer') {
  const flags = ['--expose-gc', '--max-old-space-size=4096'];
  return JSON.parse(execFileSync(process.execPath, [...flags, MEASURE, what, id], { encoding: 'utf8' }));
}

/**
 * Measures a puzzle in T, the time for six vessels. The machine's speed drifts, so the two take turns.
 * A busy machine can only add time, so the best of each counts.
 */
function measureInT(id: string, runs: number) {
  const turns = range(runs).map(() => ({ unit: measure(SIX).ms, run: measure(id) }));
  const unit = Math.min(...turns.map((turn) => turn.unit), measure(SIX).ms);
  const ms = Math.min(...turns.map(({ run }) => run.ms));
  return { ...turns[0].run, ms, unit, inT: ms / unit };
}

function measureRow({ id, optimal, solutions }: Row) {
  const run = measureInT(id, 3);
  const isRight = run.optimal === optimal && run.solutions === solutions && run.wins;
  check(id, `${run.optimal} moves, ${run.solutions} solutions`, isRight && run.peak < MOST_BYTES);
  const cost = `${run.strategy}, ${run.positions} positions, ${run.ms.toFixed(0)} ms, ${megabytes(run.peak)}`;
  const most = LIMITS[id] ?? (Number(optimal) <= 4 ? 0.1 : 4);
  checkAtMost('      its time, in T', run.inT, most, `${cost}; a hint ${(run.hintMs * 1000).toFixed(0)} µs`);
  return run;
}

/** Returns T, in milliseconds. */
export function benchSolver(): number {
  const rows = known.filter(({ id, slow, use }) => slow || use === 'larger' || id in LIMITS);
  const runs = Object.fromEntries(rows.map((row) => [row.id, measureRow(row)]));
  const [six, seven] = [runs[SIX], runs[SEVEN]];
  checkAtLeast('six vessels, speed against the baseline', measure(SIX, 'baseline').ms / six.ms, 130);
  checkAtMost('six vessels, bytes a position', six.bytes / six.positions, 5);
  checkAtMost('seven vessels, memory against six', seven.peak / six.peak, 4);

  const refusals = TOO_LARGE.map((id) => {
    const { kind, moreThan, inT, peak, unit } = measureInT(id, 1);
    check(
      `${id} is refused`,
      `more than ${moreThan} moves; ${megabytes(peak)}`,
      kind === 'tooLarge' && peak < MOST_BYTES,
    );
    checkAtMost('      its time, in T', inT, 25);
    return unit;
  });
  return median(refusals);
}
