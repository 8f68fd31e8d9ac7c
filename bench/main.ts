import { cpus } from 'node:os';
import { benchBrowser } from './browser';
import { benchGenerator } from './generator';
import { benchReplay } from './replay';
import { benchSolver } from './solver';

const [only] = process.argv.slice(2);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
if (only !== 'browser' && only !== 'replay') {
  await benchSolver();
  benchGenerator();
}
if (only !== 'solver' && only !== 'replay') await benchBrowser();
if (only !== 'solver') await benchReplay();
