import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compileEarly } from './scripts/compileEarly.ts';
import { licences } from './scripts/licences.ts';
import { pageHead } from './scripts/pageHead.ts';
import { precompress } from './scripts/precompress.ts';

const offline = VitePWA({
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt}'],
    globIgnores: ['preview.png'],
    // Routes live after the #, so any other page on the host is not ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  manifest: {
    name: 'Pour & Leap',
    short_name: 'Pour & Leap',
    description: 'Play, and understand, two old puzzles.',
    background_color: '#f6efdf',
    theme_color: '#f6efdf',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

// Vite adds its loader to the page, and these parts of Workbox make up the service worker.
const { collect, write } = licences([
  'vite',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
]);

/** A browser compiles scripts side by side, so the first download is in three parts. */
const FIRST_SCRIPTS: Rolldown.CodeSplittingGroup[] = [
  { name: 'libraries', test: /node_modules.*js$/, tags: ['$initial'] },
  { name: 'families', test: /src[\\/]families/, tags: ['$initial'] },
  { name: 'game', tags: ['$initial'] },
];

export default defineConfig({
  base: './',
  plugins: [react(), compileEarly, pageHead, precompress, collect, write, offline],
  worker: { format: 'es', plugins: () => [collect] },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox121'],
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: FIRST_SCRIPTS } } },
    modulePreload: { polyfill: false },
  },
});
