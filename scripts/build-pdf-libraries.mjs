// dist/lib/vendor: pdfkit and fontkit, bundled. Installed as packages they would take 11 MB, nearly all of it
// source maps and other builds. Their builds for browsers run in Node as well.
import { join } from 'node:path';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { root } from './setup/process.mjs';

export const PDF_LIBRARIES = ['pdfkit', 'fontkit'];
export const VENDOR_FOLDER = join(root, 'dist/lib/vendor');

export function buildPdfLibraries() {
  return build({
    configFile: false,
    root,
    logLevel: 'warn',
    publicDir: false,
    build: {
      outDir: VENDOR_FOLDER,
      minify: false,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      lib: { entry: {}, formats: ['es'] },
      rolldownOptions: {
        input: Object.fromEntries(PDF_LIBRARIES.map((name) => [name, name])),
        external: Object.keys(manifest.dependencies),
        output: { entryFileNames: '[name].js', chunkFileNames: 'shared-[hash].js', comments: false },
      },
    },
  });
}
