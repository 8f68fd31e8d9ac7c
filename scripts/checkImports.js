import { readdirSync, readFileSync } from 'node:fs';
import { forbiddenImports } from './layers.js';

const sources = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !/^testing\/|\.test(-d)?\.ts$/.test(path));

for (const path of sources) {
  for (const source of forbiddenImports(path, readFileSync(`src/${path}`, 'utf8'))) {
    console.error(`src/${path} may not import ${source}: see scripts/layers.js`);
    process.exitCode = 1;
  }
}
