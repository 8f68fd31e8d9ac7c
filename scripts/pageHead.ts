import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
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
  const first = chunks.filter(({ isEntry }) => isEntry).flatMap(({ fileName, imports }) => [fileName, ...imports]);
  const needed = chunks.filter(({ fileName }) => files.has(fileName) && !first.includes(fileName));
  const styles = needed.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  return [
    ...needed.map(({ fileName }) => `<link rel="modulepreload" href="./${fileName}">`),
    ...styles.map((file) => `<link rel="preload" as="style" crossorigin href="./${file}">`),
  ].join('');
}

/** Links for `boot.js` to add to the page, if the address matches `when`. */
function template(when: string, links: string): string {
  return `<template data-when="${when}">${links}</template>`;
}

/** Whatever the address will need is asked for at once: Home, the boards that it can show, and the solver for a game. */
function withScripts(html: string, bundle: Rolldown.OutputBundle): string {
  const families = readdirSync('src/families', { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  const worker = Object.keys(bundle).find((file) => /solver\.worker.*\.js$/.test(file));
  const templates = [
    template('^#?/?$', preloads(bundle, /\/HomeScreen\.tsx$/)),
    // An address that names a puzzle needs its own family's board alone, and any other needs them all.
    ...families.map((name) =>
      template(`^(?!#/[a-z]+/(?!${name}_)[a-z]+_)`, preloads(bundle, new RegExp(`/${name}/board/index.tsx?$`))),
    ),
    template('^#/(play|watch|daily)', `<link rel="prefetch" href="./${worker}" data-solver>`),
  ];
  // The first scripts take longest, so they stay first. `boot.js` must precede the style sheet, or it would wait for it.
  return html.replace('<link rel="stylesheet"', (sheet) =>
    [...templates, `<script>${BOOT}</script>`, sheet].join('\n'),
  );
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
