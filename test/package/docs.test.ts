import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ensureBuilt } from '../../scripts/setup/targets.mjs';
import { createShell, projectFolder } from '../support/command.ts';
import { examplesIn, showsOutput } from './examples.ts';

await ensureBuilt(['lib']);

const pages = ['.', 'docs']
  .filter((folder) => existsSync(join(projectFolder, folder)))
  .flatMap((folder) => readdirSync(join(projectFolder, folder)).map((name) => join(folder, name)))
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, examples: examplesIn(readFileSync(join(projectFolder, page), 'utf8')) }))
  .filter(({ examples }) => examples.length > 0);

/** Each `console.log` prints one line, however deep its value is. */
const ONE_LINE_LOGS = `import { inspect } from 'node:util';
Object.assign(inspect.defaultOptions, { depth: null, breakLength: Infinity, compact: true });`;

test.for(pages)('the examples in $page print what they show', ({ examples }) => {
  const shell = createShell();
  const save = (name, text) => writeFileSync(join(shell.folder, name), text);
  save('.logs.mjs', ONE_LINE_LOGS);
  for (const example of examples) {
    if (example.kind === 'file') {
      save(example.name, example.text);
      continue;
    }
    const { kind, text, shown } = example;
    if (kind === 'program') save('.example.mjs', text);
    const script = kind === 'program' ? 'node --import ./.logs.mjs .example.mjs' : text;
    const { status, stdout } = shell.run(`exec 2>&1\n${script}`);
    const isError = shown.some((line) => line.startsWith('error: '));
    expect
      .soft(kind === 'program' ? [0] : [0, 1, 3, ...(isError ? [2] : [])], `${text}\n${stdout}`)
      .toContain(status);
    if (!showsOutput(shown, stdout)) expect.soft(stdout, text).toBe(`${shown.join('\n')}\n`);
  }
});

test('shown output must match, but for its gaps', () => {
  const [{ text, shown }] = examplesIn('```console\n$ seq \\\n  14\n1\n…\n1…\n```');
  expect(text).toBe('seq \\\n  14');
  expect(showsOutput(shown, '1\n2\n3\n14\n')).toBe(true);
  expect(showsOutput(shown, '1\n2\n3\n')).toBe(false);
  expect(showsOutput([], 'unexpected\n')).toBe(false);
});

test('the library reference names every export', () => {
  const read = (file) => readFileSync(join(projectFolder, file), 'utf8');
  const lists = [...read('src/index.ts').matchAll(/\{([^}]*)\}/g)];
  const names = lists.flatMap(([, list]) => list.match(/\b(?!type\b)\w+/g));
  expect(names).toContain('solvePuzzle');
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(read('docs/library.md')))).toEqual([]);
});
