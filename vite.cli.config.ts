// The command is bundled because Node spends most of a short run finding and loading files. It is CommonJS
// because that starts sooner than the module loader. Dependencies stay outside, and load when they are used.
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  publicDir: false,
  define: { PACKAGE_VERSION: JSON.stringify(manifest.version) },
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});
