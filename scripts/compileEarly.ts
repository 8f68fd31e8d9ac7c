import type { Plugin } from 'vite';

/** Has Chromium compile each script on another thread as it arrives, and not piece by piece during the first taps. */
export const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    // The comment must be the first line, and Vite puts a line of its own above any banner.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
