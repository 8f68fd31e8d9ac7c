import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined where the system has none; Playwright then uses its own build. */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? onPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);
}

/** Chromium without its windows and toolbars. It opens a page in much less time, which adds up over the tests. */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ?? onPath(['chromium-headless-shell']);
}

export function findFirefox() {
  return process.env.FIREFOX_PATH ?? onPath(['firefox-esr', 'firefox']);
}

/** WebKitGTK's driver and the small browser that comes with it, as Debian lays them out. */
export function findWebKit() {
  const driver = onPath(['WebKitWebDriver']);
  const browser =
    driver &&
    readdirSync('/usr/lib')
      .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
      .find(existsSync);
  return browser && onPath(['xvfb-run']) && { driver, browser };
}

/** With the browser's own background traffic off, a test or a benchmark talks to nothing but the game. */
export function chromiumOptions(executablePath = findChromium()) {
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--disable-gpu',
  ];
  return { executablePath, args };
}

export function firefoxOptions() {
  const firefoxUserPrefs = {
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disablePrefetch': true,
    'services.settings.server': 'data:,',
    'dom.push.connection.enabled': false,
  };
  return { executablePath: findFirefox(), firefoxUserPrefs };
}
