import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

const BOOT = readFileSync(new URL('./boot.js', import.meta.url), 'utf8');
const BOOT_HASH = createHash('sha256').update(BOOT).digest('base64');

const POLICY = `default-src 'self'; img-src 'self' data:; script-src 'self' 'sha256-${BOOT_HASH}'; object-src 'none'; base-uri 'none'; form-action 'none'`;

/** Most chat programs show a link's picture only if its address is whole, which only the host knows. */
const PREVIEW = `${process.env.SITE_URL?.replace(/\/?$/, '/') ?? './'}preview.png`;

/** Every screen draws a board. Named in the page, the boards load beside the first script, and not a round trip later. */
function boardPreloads(bundle: Rolldown.OutputBundle): HtmlTagDescriptor[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const boards = chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith('/board/index.ts'));
  const files = new Set(boards.flatMap(({ fileName, imports }) => [fileName, ...imports]));
  return chunks
    .filter(({ fileName, isEntry }) => files.has(fileName) && !isEntry)
    .map(({ fileName }) => ({ tag: 'link', injectTo: 'head', attrs: { rel: 'modulepreload', href: `./${fileName}` } }));
}

/** What only the built page has: the development server needs inline scripts of its own. */
export const pageHead: Plugin = {
  name: 'page-head',
  apply: 'build',
  transformIndexHtml: (html, { bundle = {} }) => ({
    html: html.replace('</title>', () => `</title>\n<script>${BOOT}</script>`),
    tags: [
      { tag: 'meta', injectTo: 'head-prepend', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      { tag: 'meta', injectTo: 'head', attrs: { property: 'og:image', content: PREVIEW } },
      ...boardPreloads(bundle),
    ],
  }),
};
