// The command is bundled because Node spends most of a short run finding and loading files. It is CommonJS
// because that starts sooner than the module loader. Dependencies stay outside, and load when they are used.
import { defineConfig, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** With all that they import, what solving a puzzle loads. It is one chunk, whose compiled form is saved. */
const CORE = /src\/(cli\/(program|commands\/solve)|solve\/(solve|order-advice))\.ts$/;

/**
 * Two of commander's imports take a fifth of a short run. `node:child_process` is for a kind of command that
 * we do not have, and importing `node:process` makes Node set up all three standard streams.
 */
const lighterCommander: Plugin = {
  name: 'lighter-commander',
  transform: {
    filter: { id: /node_modules\/commander\// },
    handler: (code) =>
      code
        .replace("require('node:process')", 'globalThis.process')
        .replace(/require\('node:child_process'\)/, '{ spawn: (...args) => $&.spawn(...args) }'),
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [lighterCommander],
  define: { PACKAGE_VERSION: JSON.stringify(manifest.version) },
  ssr: {
    noExternal: true,
    external: Object.keys(manifest.dependencies),
    // Without `node`, since the PDF libraries' builds for it read files from beside themselves.
    resolve: { conditions: ['module'] },
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      checks: { ineffectiveDynamicImport: false },
      output: {
        format: 'cjs',
        // Less to read and compare at each start. Names stay, for the stack trace of a fault.
        minify: { compress: true, mangle: false },
        entryFileNames: '[name].cjs',
        chunkFileNames: ({ name }) => (name === 'core' ? 'core.cjs' : '[name]-[hash].cjs'),
        codeSplitting: { groups: [{ name: 'core', test: CORE }] },
      },
    },
  },
});
