import { defineConfig } from 'vite';

// One file with everything in it, so that the installed package has no dependencies.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'cli.js' } },
  },
});
