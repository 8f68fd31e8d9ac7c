import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The first release, which the benchmark measures beside today's code. */
export const RELEASE = '91b6127';

let built: string | null = null;

/** A folder with the release's sources, `dist/` and `build/cli.js`. It is built once, and removed on exit. */
export function buildRelease(): string {
  if (built) return built;
  const folder = mkdtempSync(join(tmpdir(), 'pour-and-leap-release-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync('git', ['archive', '--output', join(folder, 'sources.tar'), RELEASE]);
  execFileSync('tar', ['-xf', 'sources.tar'], { cwd: folder });
  // It needs packages that today's code has dropped.
  execSync('npm ci --ignore-scripts --prefer-offline --no-audit', { cwd: folder, stdio: 'pipe' });
  for (const config of ['vite.config.ts', 'vite.cli.config.ts']) {
    const vite = ['node_modules/vite/bin/vite.js', 'build', '--config', config];
    execFileSync(process.execPath, vite, { cwd: folder, stdio: 'pipe' });
  }
  built = folder;
  return folder;
}
