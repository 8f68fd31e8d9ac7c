import { readdirSync, readFileSync } from 'node:fs';
import { filesImportedBy, findCircle, forbiddenImports } from './layers.js';

const paths = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !/^testing\/|\.test(-d)?\.tsx?$/.test(path));
const sources = new Map(paths.map((path) => [path, readFileSync(`src/${path}`, 'utf8')]));

function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const [path, code] of sources) {
  for (const source of forbiddenImports(path, code))
    complain(`src/${path} may not import ${source}: see scripts/layers.js`);
}

const circle = findCircle(paths, (path) => filesImportedBy(path, sources));
if (circle) complain(`These files import each other in a circle: ${circle.join(' → ')}`);
