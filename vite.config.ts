import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { splitWords } from './scripts/splitWords.ts';

/** Only in the build: the development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      injectTo: 'head-prepend',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

const offline = VitePWA({
  injectRegister: false,
  workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg,png}'], clientsClaim: true, inlineWorkboxRuntime: true },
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

export default defineConfig({
  base: './',
  plugins: [react(), splitWords, contentSecurityPolicy, offline],
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, cssCodeSplit: false, modulePreload: { polyfill: false } },
});
