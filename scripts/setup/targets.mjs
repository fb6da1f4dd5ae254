// What can be built, and whether it needs to be: each target keeps a hash of the files it was built from.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { install, isInstalled } from './install.mjs';
import { withBuildLock } from './lock.mjs';
import { root, runNode, say } from './process.mjs';

const VITE = 'node_modules/vite/bin/vite.js';
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'tsconfig.json'];
/** These write files that everything else reads. */
const ALWAYS_BUILT = ['kernel', 'rules', 'fonts'];

function filesAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesAt(join(path, name)));
}

function sourcesOutside(...folders) {
  return filesAt('src').filter((file) => !folders.includes(file.split(sep)[1]));
}

/** The files of the assembly folders, and those outside that they import. */
function kernelSources() {
  const files = filesAt('src').filter((file) => file.split(sep).includes('assembly'));
  const importsOf = (file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(/from '(\..*)'/g)].map(([, path]) =>
      join(file, '..', `${path}.ts`),
    );
  return [...new Set([...files, ...files.flatMap(importsOf)])];
}

/** Runs the command on a few kinds of input, so that the code it compiles for them is kept. */
function saveCodeCache() {
  const puzzles = ['[0,2,0,0,2,0,0,1,0,0,0,0,2,0,0,2]', '0 2 0 0 0 0 0 0 2 0 0 2 2 0 0 1', '{"size":4}', '-'];
  spawnSync(
    process.execPath,
    ['dist/cli/main.cjs', 'solve', '--jobs', '1', ...puzzles, '1'.padEnd(81, '.')],
    {
      cwd: root,
      input: '4:/2///////2///2/2///1\n',
      env: { ...process.env, SKYSCRAPERS_SAVE_CODE_CACHE: '1' },
    },
  );
}

const targets = {
  kernel: {
    title: 'the WebAssembly kernel',
    inputs: () => ['scripts/build-kernel.mjs', ...kernelSources()],
    outputs: () => filesAt('src').filter((file) => file.endsWith('binary.generated.ts')),
    build() {
      runNode('scripts/build-kernel.mjs');
    },
  },
  rules: {
    title: 'the lists of rules and languages',
    inputs: () => [
      'scripts/build-rule-lists.mjs',
      'scripts/build-language-lists.mjs',
      ...filesAt('src/rules'),
      ...filesAt('src/language').filter((file) => !file.endsWith('.generated.ts')),
    ],
    outputs: () => filesAt('src').filter((file) => /(?<!binary)\.generated\.ts$/.test(file)),
    build() {
      runNode('scripts/build-rule-lists.mjs');
      runNode('scripts/build-language-lists.mjs');
    },
  },
  fonts: {
    title: 'the fonts',
    inputs: () => ['scripts/build-fonts.mjs', 'src/language/ja'],
    outputs: () => filesAt('dist/app/fonts'),
    build() {
      runNode('scripts/build-fonts.mjs');
    },
  },
  lib: {
    title: 'the library',
    inputs: () => [
      'scripts/build-library.mjs',
      'scripts/build-pdf-libraries.mjs',
      'tsconfig.lib.json',
      ...sourcesOutside('cli', 'web'),
    ],
    outputs: () => filesAt('dist/lib'),
    build() {
      rmSync(join(root, 'dist/lib'), { recursive: true, force: true });
      runNode('scripts/build-library.mjs');
    },
  },
  cli: {
    title: 'the command',
    inputs: () => ['vite.cli.config.ts', 'scripts/cli-plugins.ts', ...sourcesOutside('web')],
    outputs: () => filesAt('dist/cli'),
    build() {
      runNode(VITE, 'build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn');
      chmodSync(join(root, 'dist/cli/main.cjs'), 0o755);
      saveCodeCache();
    },
  },
  app: {
    title: 'the app',
    inputs: () => ['vite.config.ts', 'scripts/build-fonts.mjs', ...sourcesOutside('cli', 'node')],
    outputs: () => filesAt('dist/app'),
    build() {
      const stale = readdirSync(join(root, 'dist/app')).filter((name) => name !== 'fonts');
      for (const name of stale) rmSync(join(root, 'dist/app', name), { recursive: true });
      runNode(VITE, 'build', '--logLevel', 'warn');
    },
  },
};

export const TARGET_NAMES = Object.keys(targets);

function hashOf(paths) {
  const hash = createHash('sha1');
  for (const file of paths.flatMap(filesAt)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

const stampFile = (name) => join(root, '.cache', `${name}.stamp`);
const inputHash = (name) => hashOf([...SETTINGS, ...targets[name].inputs()]);
const stampOf = (name, hash) => [hash, ...targets[name].outputs()].join('\n');

function isFresh(name) {
  const file = stampFile(name);
  return existsSync(file) && readFileSync(file, 'utf8') === stampOf(name, inputHash(name));
}

function build(name) {
  say(`building ${targets[name].title}`);
  const hash = inputHash(name);
  rmSync(stampFile(name), { force: true });
  targets[name].build();
  writeFileSync(stampFile(name), stampOf(name, hash));
}

/** Installs the dependencies and builds the named targets, as far as either is out of date. */
export async function ensureBuilt(names) {
  const unknown = names.find((name) => !TARGET_NAMES.includes(name));
  if (unknown) throw new Error(`there is no target "${unknown}"; choose from ${TARGET_NAMES.join(', ')}`);
  const needed = TARGET_NAMES.filter((name) => ALWAYS_BUILT.includes(name) || names.includes(name));
  if (isInstalled() && needed.every(isFresh)) return;
  await withBuildLock(() => {
    if (!isInstalled()) install();
    for (const name of needed) if (!isFresh(name)) build(name);
  });
}

export async function ensureBuiltOrExit(names) {
  try {
    await ensureBuilt(names);
  } catch (error) {
    say(error.message);
    process.exit(70);
  }
}
