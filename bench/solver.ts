import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import known from '../src/testing/knownPuzzles.json';
import { check, checkAtLeast, checkAtMost, megabytes } from './report';

type Row = (typeof known)[number];

const MOST_BYTES = 256e6;
const swap = (frogs: number): string => {
  const [white, black] = ['A'.repeat(frogs), 'B'.repeat(frogs)];
  return `leap_${white}o${black}_${black}o${white}`;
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

/** A busy machine can only add time, so a short measurement is repeated and the best counts. */
function measureBest(id: string) {
  const runs = [measure(id)];
  while (runs.length < (runs[0].ms < 1000 ? 9 : 3)) runs.push(measure(id));
  return { ...runs[0], ms: Math.min(...runs.map((run) => run.ms)) };
}

function measureRow({ id, optimal, solutions }: Row) {
  const run = measureBest(id);
  const isRight = run.optimal === optimal && run.solutions === solutions && run.wins;
  check(id, `${run.optimal} moves, ${run.solutions} solutions`, isRight && run.peak < MOST_BYTES);
  console.log(
    `      ${run.strategy}: ${run.positions} positions in ${run.ms.toFixed(0)} ms and ${megabytes(run.peak)};`,
    `hint ${(run.hintMs * 1000).toFixed(0)} µs`,
  );
  return { ...run, id };
}

/** Returns T, the time for six vessels, in which the other times are counted. */
export function benchSolver(): number {
  const rows = known.filter((row, index) => row.slow || index === 0).map(measureRow);
  const [edo, six, seven, tenFrogs, lucas] = [
    'pour_32-10',
    'pour_100-31',
    'pour_120-29',
    swap(10),
    'leap_AAABB-AAABB',
  ].flatMap((start) => rows.filter(({ id }) => id.startsWith(start)));
  checkAtLeast('six vessels, speed against the baseline', measure(six.id, 'baseline').ms / six.ms, 150);
  checkAtMost('six vessels, bytes a position', six.bytes / six.positions, 5);
  checkAtMost('seven vessels, memory against six', seven.peak / six.peak, 4);

  const unit = six.ms;
  console.log(`The times below are multiples of the time for six vessels, ${unit.toFixed(0)} ms.`);
  for (const [name, { ms }, most] of [
    ['the Edo problem', edo, 0.25],
    ['seven vessels', seven, 2],
    ['ten frogs a side with free moves', tenFrogs, 7.5],
    ['Lucas’s square', lucas, 8],
  ] as const) {
    checkAtMost(name, ms / unit, most);
  }
  for (const row of known.filter(({ use }) => use === 'larger')) {
    const most = Number(row.optimal) <= 4 || row.id === swap(20) ? 0.5 : 10;
    const { ms } = measureRow(row);
    checkAtMost(`  its time`, ms / unit, most);
  }
  for (const id of TOO_LARGE) {
    const { kind, moreThan, ms, peak } = measure(id);
    check(
      `${id} is refused (within 20, and 256 MB)`,
      `more than ${moreThan} moves; ${(ms / unit).toFixed(1)} times, ${megabytes(peak)}`,
      kind === 'tooLarge' && ms < 20 * unit && peak < MOST_BYTES,
    );
  }
  return unit;
}
