import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import known from '../src/testing/knownPuzzles.json';
import { check, median, megabytes } from './report';

/** Past this many positions the baseline takes minutes, or bursts its Map. */
const MOST_FOR_BASELINE = 2_100_000;

function measure(what: string, id: string) {
  const script = fileURLToPath(new URL('./measure.js', import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '--max-old-space-size=4096', script, what, id], {
      encoding: 'utf8',
    }),
  );
}

function measureRow({ id, optimal, solutions }: (typeof known)[number]) {
  const answer = measure('answer', id);
  const runs = Array.from({ length: answer.ms < 2000 ? 5 : 1 }, () => measure('table', id));
  const { positions, bytes } = runs[0];
  const ms = median(runs.map((run) => run.ms));
  const baseline = positions <= MOST_FOR_BASELINE ? measure('baseline', id) : null;
  const speedUp = baseline ? baseline.ms / ms : Number.NaN;
  const isRight =
    answer.optimal === optimal &&
    answer.solutions === solutions &&
    answer.wins &&
    (baseline?.optimal ?? optimal) === optimal;
  check(id, `${answer.optimal} moves, ${answer.solutions} solutions`, isRight);
  console.log(
    `      ${positions} positions in ${ms.toFixed(0)} ms and ${megabytes(bytes)} (${(bytes / positions).toFixed(1)} bytes each);`,
    `hint ${(answer.hintMs * 1000).toFixed(0)} µs; baseline`,
    baseline ? `${baseline.ms.toFixed(0)} ms, ${speedUp.toFixed(1)} times as long` : 'skipped',
  );
  return { id, positions, ms, bytes, speedUp };
}

export function benchSolver(): void {
  const rows = known.filter((row, index) => row.slow || index === 0).map(measureRow);
  const [six, seven] = ['pour_100-31', 'pour_120-29'].flatMap((start) => rows.filter(({ id }) => id.startsWith(start)));
  check('six vessels, against the baseline (at least 50)', `${six.speedUp.toFixed(1)} times`, six.speedUp >= 50);
  check(
    'six vessels, bytes a position (at most 8)',
    (six.bytes / six.positions).toFixed(1),
    six.bytes <= 8 * six.positions,
  );
  check('six to seven vessels, time (at most 30)', `${(seven.ms / six.ms).toFixed(1)} times`, seven.ms <= 30 * six.ms);
  check(
    'six to seven vessels, memory (at most 12)',
    `${(seven.bytes / six.bytes).toFixed(1)} times`,
    seven.bytes <= 12 * six.bytes,
  );

  const vessels = measure('answer', 'pour_97-89-83-79-73-71-67-61_0-0-0-0-0-0-0-0_any-1_tap_drain');
  check(
    'too many vessels are refused (in about a second)',
    `${vessels.ms.toFixed(0)} ms`,
    vessels.kind === 'tooLarge' && vessels.ms < 1500,
  );
  const frogs = measure(
    'answer',
    `leap_${'A'.repeat(15)}o${'B'.repeat(15)}_${'B'.repeat(15)}o${'A'.repeat(15)}_back_own`,
  );
  const idle = measure('answer', 'leap_AB_BA').peak;
  check(
    'too many frogs are refused (within 256 MB)',
    `${frogs.ms.toFixed(0)} ms, ${megabytes(frogs.peak - idle)}`,
    frogs.kind === 'tooLarge' && frogs.peak - idle < 256e6,
  );
}
