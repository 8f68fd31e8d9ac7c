// Vite's own `build.license` sees only a page's scripts. This also covers the worker, the fonts and the service worker.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
type Author = string | { readonly name: string } | undefined;

const RULE = `\n\n${'='.repeat(72)}\n\n`;

/** A few small packages name the MIT licence and their author, and leave out its text. It is the same as our own. */
function termsWithoutFile(name: string, license: string, author: string): string {
  if (license !== 'MIT' || !author) throw new Error(`${name} is bundled, and has no licence to pass on`);
  return readFileSync('LICENSE', 'utf8')
    .replace(/^Copyright.*/m, `Copyright (c) ${author}`)
    .trim();
}

function noticeOf(folder: string): string {
  const {
    name,
    version,
    license,
    author,
    authors = [author],
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  if (!file)
    return `${name} ${version} (${license})\n\n${termsWithoutFile(name, license, authors.map((one: Author) => (typeof one === 'string' ? one : one?.name)).join(', '))}`;
  // Vite's file goes on to list what Vite itself is built from, none of which reaches the game.
  const [text] = readFileSync(join(folder, file), 'utf8').split('# Licenses of bundled dependencies');
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}

/**
 * `collect` notes the packages that a bundle holds, and `write` puts their licences in `licences.txt`.
 * `unseen` names the packages whose code is added outside any bundle's list of modules.
 */
export function licences(unseen: readonly string[] = []): { collect: Plugin; write: Plugin } {
  const folders = new Set(unseen.map((name) => `node_modules/${name}`));
  const collect: Plugin = {
    name: 'collect-licences',
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      for (const source of sources) {
        const folder = PACKAGE_FOLDER.exec(source.replace('\0', '').replaceAll('\\', '/'))?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
  const write: Plugin = {
    name: 'write-licences',
    enforce: 'post',
    generateBundle() {
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      // The byte order mark tells a browser the encoding, which many hosts do not.
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: `\ufeff${[noticeOf('.'), ...notices].join(RULE)}\n`,
      });
    },
  };
  return { collect, write };
}
