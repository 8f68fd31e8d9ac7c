import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import known from '../src/testing/knownPuzzles.json';
import { buildRelease, RELEASE } from './release';
import { check, megabytes } from './report';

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

/** What `measure.ts` does, in the terms of the release's sources. */
const RELEASE_MEASURE = `
import { measured } from ${JSON.stringify(resolve('bench/measured.ts'))};
import { puzzleOf } from './src/families';
import { spaceOf } from './src/families/engines';
import { finish } from './src/solver/search';
import { solve } from './src/solver/solve';
const puzzle = puzzleOf(process.argv[3]);
console.log(JSON.stringify(measured(() => finish(solve(puzzle, spaceOf(puzzle))))[1]));`;

const TODAY = fileURLToPath(new URL('./measure.js', import.meta.url));

async function buildReleaseMeasure(): Promise<string> {
  const root = buildRelease();
  writeFileSync(join(root, 'measure.ts'), RELEASE_MEASURE);
  const options = { ssr: 'measure.ts', outDir: 'measure', target: 'node20' };
  await build({ root, configFile: false, logLevel: 'error', publicDir: false, build: options });
  return join(root, 'measure/measure.js');
}

function measure(script: string, id: string, what = 'answer') {
  const flags = ['--expose-gc', '--max-old-space-size=4096'];
  return JSON.parse(execFileSync(process.execPath, [...flags, script, what, id], { encoding: 'utf8' }));
}

/** The scripts take turns, so that a busy spell falls on all of them. It can only add time, so the best counts. */
function measureInTurns(scripts: readonly string[], id: string) {
  const rounds = [scripts.map((script) => measure(script, id))];
  const slowest = Math.max(...rounds[0].map((run) => run.ms));
  while (rounds.length < (slowest < 1000 ? 9 : 1)) rounds.push(scripts.map((script) => measure(script, id)));
  return scripts.map((_, turn) => ({ ...rounds[0][turn], ms: Math.min(...rounds.map((round) => round[turn].ms)) }));
}

function measureRow({ id, optimal, solutions }: Row, release?: string) {
  const [now, before] = measureInTurns(release ? [TODAY, release] : [TODAY], id);
  const isRight = now.optimal === optimal && now.solutions === solutions && now.wins;
  check(id, `${now.optimal} moves, ${now.solutions} solutions`, isRight && now.peak < MOST_BYTES);
  console.log(
    `      ${now.strategy}: ${now.positions} positions in ${now.ms.toFixed(0)} ms and ${megabytes(now.peak)};`,
    `hint ${(now.hintMs * 1000).toFixed(0)} µs`,
    before ? `(${RELEASE}: ${before.ms.toFixed(0)} ms and ${megabytes(before.peak)})` : '',
  );
  return { ...now, id, speedUp: before?.ms / now.ms, releaseMs: before?.ms };
}

function checkRatio(name: string, ratio: number, isMet: boolean): void {
  check(name, `${ratio.toFixed(2)} times`, isMet);
}

export async function benchSolver(): Promise<void> {
  const release = await buildReleaseMeasure();
  const rows = known.filter((row, index) => row.slow || index === 0).map((row) => measureRow(row, release));
  const [edo, six, seven, lucas] = ['pour_32-10', 'pour_100-31', 'pour_120-29', 'leap_AAABB-AAABB'].flatMap((start) =>
    rows.filter(({ id }) => id.startsWith(start)),
  );
  checkRatio(`Lucas’s square, speed against ${RELEASE} (at least 5)`, lucas.speedUp, lucas.speedUp >= 5);
  for (const [name, { speedUp }] of Object.entries({
    'the Edo problem': edo,
    'six vessels': six,
    'seven vessels': seven,
  })) {
    checkRatio(`${name}, speed against ${RELEASE} (no slower)`, speedUp, speedUp >= 1);
  }
  const overBaseline = measure(TODAY, six.id, 'baseline').ms / six.ms;
  checkRatio('six vessels, speed against the baseline (at least 50)', overBaseline, overBaseline >= 50);
  const bytesEach = six.bytes / six.positions;
  check('six vessels, bytes a position (at most 8)', bytesEach.toFixed(1), bytesEach <= 8);
  checkRatio('six to seven vessels, time (at most 30)', seven.ms / six.ms, seven.ms <= 30 * six.ms);
  checkRatio('six to seven vessels, memory (at most 12)', seven.peak / six.peak, seven.peak <= 12 * six.peak);

  const unit = six.releaseMs;
  console.log(`The times below are multiples of ${RELEASE} on six vessels, ${unit.toFixed(0)} ms.`);
  for (const row of known.filter(({ use }) => use === 'larger')) {
    const most = Number(row.optimal) <= 4 || row.id === swap(20) ? 0.5 : 10;
    const { ms } = measureRow(row);
    checkRatio(`  its time (under ${most})`, ms / unit, ms < most * unit);
  }
  for (const id of TOO_LARGE) {
    const { kind, moreThan, ms, peak } = measure(TODAY, id);
    check(
      `${id} is refused (within 20, and 256 MB)`,
      `more than ${moreThan} moves; ${(ms / unit).toFixed(1)} times, ${megabytes(peak)}`,
      kind === 'tooLarge' && ms < 20 * unit && peak < MOST_BYTES,
    );
  }
}
