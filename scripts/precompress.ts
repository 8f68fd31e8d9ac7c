import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes a gzipped twin of each script and style sheet, so that the command serves small files with no work. */
export const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => /^assets\/.*\.(js|css)$/.test(fileName))) {
      writeFileSync(
        join(dir, `${file.fileName}.gz`),
        gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 }),
      );
    }
  },
};
