import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Apart from dist/, which other tests may be building or packing. */
const appFolder = `${root}.cache/app`;

/** Builds the app and serves it on loopback, under a sub-path as a static host might. */
export async function serveBuiltApp(): Promise<{ url: string; close: () => Promise<void> }> {
  if (!process.env.SKIP_APP_BUILD) {
    const args = [
      'node_modules/vite/bin/vite.js',
      'build',
      '--outDir',
      appFolder,
      '--emptyOutDir',
      '--logLevel',
      'warn',
    ];
    execFileSync(process.execPath, args, {
      cwd: root,
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    });
  }
  const server = await preview({
    configFile: false,
    root,
    base: '/some/path/',
    appType: 'mpa',
    build: { outDir: appFolder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
