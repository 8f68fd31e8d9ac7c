import { copyFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { licences } from './scripts/licences.ts';

const { collect, write } = licences();

// The command, the library and the part that they share, with everything in them: the package has no dependencies.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  plugins: [
    collect,
    write,
    { name: 'library-types', closeBundle: () => copyFileSync('src/library/types.d.ts', 'build/library.d.ts') },
  ],
  build: {
    ssr: true,
    outDir: 'build',
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', library: 'src/library/index.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'solver.js' },
    },
  },
});
