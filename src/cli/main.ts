import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { featured } from '../levels/journey.json';
import { serve } from './serve';
import { solveAll } from './solveCommand';

const HELP = `Usage:
  pour-and-leap [--port N] [--host H] [--share] [--no-open]   Serve the game and print its address
  pour-and-leap solve [--json] ID...                          Solve puzzles

An ID is a puzzle's id or a link to it; "-" reads one a line from standard input.

  pour-and-leap solve ${featured.join(' ')}

Options:
  --port N    The port to serve on (default: 4826, or the next free one)
  --host H    The address to serve on (default: 127.0.0.1)
  --share     Serve on the local network, and print a QR code for other devices
  --no-open   Do not open a browser
  --json      Print one line of JSON for each puzzle
  --help      Show this text
  --version   Show the version

Exit status: 0 if every puzzle got an answer, "impossible" included; 2 if one was malformed or too large.`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  share: { type: 'boolean', default: false },
  'no-open': { type: 'boolean' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function parsePort(text: string | undefined): number | null {
  if (text === undefined) return null;
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new Error(`--port takes a number up to 65535, not "${text}".`);
  return Number(text);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, ...inputs] = positionals;
  if (values.help) console.log(HELP);
  else if (values.version) console.log(version);
  else if (command === 'solve') await solveAll(inputs, values.json);
  else if (command !== undefined) throw new Error(`Unknown command "${command}". Try --help.`);
  else
    await serve({
      port: parsePort(values.port),
      host: values.host ?? null,
      share: values.share,
      open: !values['no-open'],
    });
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
