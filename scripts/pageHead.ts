import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const BOOT = readFileSync(new URL('./boot.js', import.meta.url), 'utf8');
const BOOT_HASH = createHash('sha256').update(BOOT).digest('base64');

const POLICY = `default-src 'self'; img-src 'self' data:; script-src 'self' 'sha256-${BOOT_HASH}'; object-src 'none'; base-uri 'none'; form-action 'none'`;

/** Most chat programs show a link's picture only if its address is whole, which only the host knows. */
const PREVIEW = `${process.env.SITE_URL?.replace(/\/?$/, '/') ?? './'}preview.png`;

/** Links that load these modules and their imports beside the first script, and not a round trip later. */
function preloads(bundle: Rolldown.OutputBundle, modules: RegExp): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const wanted = chunks.filter(({ facadeModuleId }) => modules.test(facadeModuleId ?? ''));
  const files = new Set(wanted.flatMap(({ fileName, imports }) => [fileName, ...imports]));
  return chunks
    .filter(({ fileName, isEntry }) => files.has(fileName) && !isEntry)
    .map(({ fileName }) => `<link rel="modulepreload" href="./${fileName}">`)
    .join('');
}

/** Every screen draws a board. Home's parts wait in a template, which `boot.js` opens if the address is Home's. */
function withScripts(html: string, bundle: Rolldown.OutputBundle): string {
  const home = `<template id="home-parts">${preloads(bundle, /\/HomeScreen\.tsx$/)}</template>`;
  return html
    .replace('</title>', () => `</title>\n${home}\n<script>${BOOT}</script>`)
    .replace('</head>', () => `${preloads(bundle, /\/board\/index\.ts$/)}</head>`);
}

/** What only the built page has: the development server needs inline scripts of its own. */
export const pageHead: Plugin = {
  name: 'page-head',
  apply: 'build',
  transformIndexHtml: (html, { bundle = {} }) => ({
    html: withScripts(html, bundle),
    tags: [
      { tag: 'meta', injectTo: 'head-prepend', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      { tag: 'meta', injectTo: 'head', attrs: { property: 'og:image', content: PREVIEW } },
    ],
  }),
};
