// The package as its users get it: installed in an empty folder, from a tarball and from a git URL.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt, TARGET_NAMES } from '../../scripts/setup/targets.mjs';
import { jsonLines, projectFolder } from '../support/command.ts';
import { CLOCKWISE, SOLUTION } from '../support/sample.ts';

const scratch = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// The npm that runs these tests passes on its settings, which a user would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|INIT_CWD)/.test(name)),
);
const tool = (name) => join(projectFolder, 'node_modules/.bin', name);

async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function pack() {
  await ensureBuilt(TARGET_NAMES);
  const name = await run(projectFolder, 'npm', 'pack', '--pack-destination', scratch);
  return join(scratch, name.trim());
}

/** The working files, so that changes are tested before they are committed. */
async function commitCopy() {
  const copy = join(scratch, 'repository');
  const listed = await run(
    projectFolder,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(projectFolder, file)))) {
    cpSync(join(projectFolder, file), join(copy, file));
  }
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(copy)}`;
}

const tarball = await pack();

describe.for([
  { origin: 'tarball', source: async () => tarball },
  { origin: 'git', source: commitCopy },
])('installed from $origin', ({ origin, source }) => {
  const folder = join(scratch, origin);
  const binary = join(folder, 'node_modules/.bin/skyscrapers');
  const skyscrapers = (...args) => run(folder, binary, ...args);

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
  }, 300_000);

  test('it solves, on threads too', async () => {
    writeFileSync(join(folder, 'many.txt'), `${CLOCKWISE}\n`.repeat(20_000));
    const { stdout } = await promisify(execFile)(binary, ['solve', 'many.txt', '--json', '--jobs', '2'], {
      cwd: folder,
      maxBuffer: 2 ** 24,
    });
    expect(stdout).toBe(`${JSON.stringify({ status: 'solved', grid: SOLUTION })}\n`.repeat(20_000));
  });

  test('it generates', async () => {
    const puzzle = await skyscrapers('generate', '--size', '5', '--level', 'easy', '--json');
    expect(jsonLines(await skyscrapers('rate', puzzle, '--json'))).toMatchObject([{ level: 'easy' }]);
  });

  test('it prints', async () => {
    await skyscrapers(
      'print',
      '--size',
      '4',
      '--count',
      '2',
      '--title',
      'Größe 摩天楼',
      '--out',
      'sheet.pdf',
    );
    expect(readFileSync(join(folder, 'sheet.pdf'), 'latin1')).toMatch(/^%PDF-.*%%EOF\s*$/s);
  });

  test('a program prints, with types that need no other package', async () => {
    const program = `import { createWorksheet, type Worksheet } from 'skyscrapers/print';
      export const make = (fonts: Parameters<typeof createWorksheet>[1]['fonts']): Worksheet =>
        createWorksheet([1], { fonts, title: '摩天楼' });`;
    writeFileSync(join(folder, 'sheet.ts'), program);
    await run(folder, tool('tsc'), '--strict', '--module', 'nodenext', '--target', 'es2022', 'sheet.ts');
    const script = `import { builtInFonts } from 'skyscrapers/print/fonts';
      import { make } from './sheet.js';
      for await (const chunk of make(builtInFonts()).pdf()) process.stdout.write(chunk);`;
    const pdf = await run(folder, 'node', '--input-type=module', '--eval', script);
    expect(pdf).toMatch(/^%PDF-.*BIZUDPGothic.*%%EOF\s*$/s);
  });

  test('it takes under 25 MB of disk, with all that it depends on', () => {
    const modules = join(folder, 'node_modules');
    const files = readdirSync(modules, { recursive: true }).map((file) => statSync(join(modules, file)));
    const inWholeBlocks = files.reduce((total, { size }) => total + 4096 * Math.ceil(size / 4096), 0);
    expect(inWholeBlocks).toBeLessThan(25_000_000);
    const licences = readdirSync(join(modules, 'skyscrapers/dist/app/fonts')).filter((name) =>
      /LICENSE/.test(name),
    );
    expect(licences).toHaveLength(3);
  });

  test('it serves the app', async () => {
    const server = spawn(binary, ['play', '--port', '0', '--no-open']);
    onTestFinished(() => void server.kill());
    const address = String(await once(server.stdout, 'data')).trim();
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/<script[^>]* src="(\.\/[^"]+)"/.exec(page)[1], address));
    expect(script.headers.get('content-type')).toContain('text/javascript');
  });

  test('TypeScript imports it, with its types', async () => {
    const program = `import { type Grid, solvePuzzle } from 'skyscrapers';
      const grid: Grid = solvePuzzle(${CLOCKWISE});
      // @ts-expect-error: there is no such order
      export const wrong = () => solvePuzzle([], { order: 'sideways' });
      console.log(JSON.stringify(grid));`;
    writeFileSync(join(folder, 'main.ts'), program);
    await run(folder, tool('tsc'), '--strict', '--module', 'nodenext', '--target', 'es2022', 'main.ts');
    expect(JSON.parse(await run(folder, 'node', 'main.js'))).toEqual(SOLUTION);
  });

  if (origin === 'git') return;

  /** The modules in a browser bundle of these exports, and what it gives where there is no Node. */
  async function bundle(names) {
    const entry = join(folder, 'entry.js');
    writeFileSync(entry, `export ${names} from 'skyscrapers';`);
    const lib = { entry, name: 'library', formats: ['iife'] };
    const [{ output }] = await build({
      configFile: false,
      root: folder,
      logLevel: 'error',
      build: { lib, write: false },
    });
    const modules = Object.entries(output[0].modules).filter(([, { renderedLength }]) => renderedLength > 0);
    const library = runInNewContext(`${output[0].code}; library`, { atob, TextDecoder, structuredClone });
    return { modules: modules.map(([id]) => id), library, gzipped: gzipSync(output[0].code).length };
  }

  test('the entry bundles for a browser without Node', async () => {
    const { modules, library } = await bundle('*');
    expect(modules.filter((id) => id.includes('browser-external'))).toEqual([]);
    expect(modules.some((id) => id.includes('/collection/'))).toBe(true);
    expect(library.check(library.libraryPuzzle(2000)).status).toBe('unique');
  });

  test('importing only solve leaves out the rest', async () => {
    const { modules, library, gzipped } = await bundle('{ solve }');
    expect(gzipped).toBeLessThanOrEqual(30_000);
    const needed =
      /\/dist\/lib\/(data|model|engine|sat|solve|rules\/\w+\/model|language\/(catalogue|.*(errors|names)))[/.]|entry\.js$/;
    expect(modules.filter((id) => !needed.test(id))).toEqual([]);
    expect(library.solve({ size: 4, left: [4, 0, 0, 0] }).grid[0]).toEqual([1, 2, 3, 4]);
  });
});

test('publint and are-the-types-wrong find nothing', async () => {
  expect(await run(scratch, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
  await run(scratch, tool('attw'), tarball, '--profile', 'esm-only');
});

test('npm start takes paths from where it was typed, keeps its output clean and passes on the status', async () => {
  writeFileSync(join(scratch, 'puzzle.txt'), CLOCKWISE);
  const start = (...args) => run(scratch, 'npm', 'start', '--prefix', projectFolder, '--', ...args);
  expect(JSON.parse(await start('solve', 'puzzle.txt', '--json')).grid).toEqual(SOLUTION);
  const failing = spawn('npm', ['start', '--', 'solve', 'missing.txt'], { cwd: projectFolder, env });
  expect(await once(failing, 'exit')).toEqual([2, null]);
});
