// Installs what is missing: the packages, and with --browser a Chromium for the tests.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { findChromium } from './browsers.js';
import { meets } from './nodeVersion.js';

function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

function giveUp(message) {
  console.error(message);
  process.exit(1);
}

function hasPackages() {
  const installed = 'node_modules/.package-lock.json';
  const isFresh = existsSync(installed) && statSync(installed).mtimeMs >= statSync('package-lock.json').mtimeMs;
  // Packages installed under another Node, or on another system, may lack Vite's native part.
  return isFresh && spawnSync(process.execPath, ['--input-type=module', '--eval', "import 'vite'"]).status === 0;
}

async function hasChromium() {
  const { chromium } = await import('playwright-core');
  return Boolean(findChromium()) || existsSync(chromium.executablePath());
}

function installChromium() {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  return (
    (canUseApt && succeeds('apt-get update -qq && apt-get install -y -qq chromium')) ||
    succeeds('npx playwright install chromium')
  );
}

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!meets(process.versions.node, engines.node))
  giveUp(`Pour & Leap cannot be built on Node ${process.versions.node}. It needs Node ${engines.node}.`);
if (!hasPackages() && !succeeds('npm ci --include=dev --ignore-scripts --no-audit --no-fund'))
  giveUp('The packages could not be installed.');
if (process.argv.includes('--browser') && !(await hasChromium()) && !installChromium()) {
  giveUp('No Chromium was found or could be fetched. Install one, or set CHROMIUM_PATH to it.');
}
