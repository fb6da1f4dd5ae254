// The command is bundled because Node spends most of a short run finding and loading files. It is CommonJS
// because that starts sooner than the module loader. Dependencies stay outside, and load when they are used.
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { lighterCommander, narrowRawText, onDemand, selfContainedCore } from './scripts/cli-plugins.ts';

/** With all that they import, what solving or checking a puzzle loads. It is one chunk, whose compiled form is saved. */
const CORE = /src\/(cli\/(program|commands\/(solve|check))|solve\/(solve|order-advice))\.ts$/;

/** The core imports these, but most runs never call them, and each start pays for all that the core holds. */
const SELDOM_CALLED = [
  /src\/collection\/library\.ts$/,
  /src\/formats\/setters\/(caption|packing|\w+-(read|write))\.ts$/,
  /src\/formats\/text\/tables\/(barred|loose|margins)\.ts$/,
  /src\/(sat|engine\/portable)\/search\.ts$/,
];

export default defineConfig({
  publicDir: false,
  plugins: [lighterCommander, narrowRawText, onDemand(SELDOM_CALLED), selfContainedCore],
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
        exports: 'named',
        // Less to read and compare at each start, and nothing to decode. Names stay, for the stack trace of a fault.
        minify: { compress: true, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } },
        entryFileNames: '[name].cjs',
        chunkFileNames: ({ name }) => (name === 'core' ? 'core.cjs' : '[name]-[hash].cjs'),
        codeSplitting: { groups: [{ name: 'core', test: CORE }] },
      },
    },
  },
});
