import { LONGEST_LINK } from '../core/text';
import { examine } from '../library/examine';
import { linesOf } from './lines';

/** Waits for the write, so that a slow reader holds the solver back and a failure ends it. False if nobody reads. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve(!error);
      else reject(new Error(`The answer could not be written (${error.message}).`));
    });
  });
}

export async function solveAll(inputs: readonly string[], asJson: boolean): Promise<void> {
  if (inputs.length === 0) throw new Error('"solve" needs a puzzle id, or "-" to read them from standard input.');
  // `print` hears of the same errors, and Node would crash if nothing listened here.
  process.stdout.on('error', () => {});
  for (const input of inputs) {
    for await (const line of input === '-' ? linesOf(process.stdin, LONGEST_LINK) : [input]) {
      const { result, describe } = examine(line);
      if ('error' in result) process.exitCode = 2;
      if ('error' in result && !asJson) console.error(describe());
      else if (!(await print(asJson ? JSON.stringify(result) : describe()))) return;
    }
  }
}
