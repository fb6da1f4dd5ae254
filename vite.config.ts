import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** These may only be handed on with their licences, and Vite lists neither a typeface nor what a worker bundles. */
const moreLicences: Plugin = {
  name: 'more-licences',
  generateBundle() {
    for (const name of ['@fontsource-variable/outfit', 'image-meta']) {
      const source = readFileSync(inProject(`node_modules/${name}/LICENSE`));
      this.emitFile({ type: 'asset', fileName: `licenses/${name.split('/').at(-1)}.txt`, source });
    }
  },
};

/** The printing fonts keep the place and the names by which the command and the library find them. */
const output = {
  assetFileNames: ({ names }: { names: string[] }): string =>
    names[0]?.endsWith('.ttf') ? 'fonts/[name][extname]' : 'assets/[name]-[hash][extname]',
};

export default defineConfig({
  root: inProject('src/web'),
  // Relative addresses, so that the app works under any path of a static host.
  base: './',
  // The page and its workers fetch only the reader's language: see src/language/area.ts.
  resolve: { alias: [{ find: /\.linked\.generated\.ts$/, replacement: '.fetched.generated.ts' }] },
  build: {
    outDir: inProject('dist/app'),
    // The fonts in it are built first, for the command too.
    emptyOutDir: false,
    // It only speeds up old browsers, and every first load would pay for it.
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { output, checks: { bundlerTimings: false } },
    license: { fileName: 'licenses/libraries.md' },
  },
  worker: { format: 'es', rolldownOptions: { output } },
  plugins: [
    moreLicences,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Skyscrapers',
        short_name: 'Skyscrapers',
        description: 'Play, solve and print Skyscrapers puzzles',
        theme_color: '#f7f2e8',
        background_color: '#f7f2e8',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,ttf,wasm}'],
        // The picture reader is kept from its first use on, by src/web/picture/reader.ts.
        // So is the Japanese font, by the rule below.
        globIgnores: ['**/picture-worker-*', 'fonts/BIZUDPGothic*'],
        runtimeCaching: [
          {
            urlPattern: /\/fonts\/BIZUDPGothic[^/]*\.ttf$/,
            handler: 'StaleWhileRevalidate',
            options: { cacheName: 'japanese-font' },
          },
          {
            urlPattern: /\/picture-worker-[^/]*$/,
            handler: 'CacheFirst',
            options: { cacheName: 'picture-reader' },
          },
        ],
        maximumFileSizeToCacheInBytes: 4_000_000,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // `?puzzle=734` is the same page. Other paths on the host are not ours to answer.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
});
