import { cpus } from 'node:os';
import { benchBrowser } from './browser';
import { benchGenerator } from './generator';
import { benchMethods } from './methods';
import { benchSolver } from './solver';

const [only] = process.argv.slice(2);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
if (only !== 'browser') {
  await benchGenerator(benchSolver());
  await benchMethods();
}
if (only !== 'solver') await benchBrowser();
