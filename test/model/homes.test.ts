import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { RULES } from '../../src/model/rules.ts';

const source = fileURLToPath(new URL('../../src', import.meta.url));
const files = readdirSync(source, { recursive: true }).filter((file) => /\.tsx?$/.test(file));

/** The board knows parks by number, and a Sudoku's formats and pages are about its boxes. */
const SHARED_KEYS = ['parks', 'box', 'clueKind'];

it.each(RULES.filter(({ keys }) => !SHARED_KEYS.includes(keys[0])).map(({ id, keys }) => [id, keys[0]]))(
  'only the folders of the rule %s read its key',
  (id, key) => {
    const reading = new RegExp(String.raw`\w\??\.${key}\b|[{,] ${key}\b[^{}\n]*\}(: Puzzle| = puzzle|\) =>)`);
    const readers = files.filter((file) => reading.test(readFileSync(join(source, file), 'utf8')));
    expect(readers.filter((file) => !file.includes(join('rules', id) + sep))).toEqual([]);
  },
);

const CATALOGUE = /^language\/en\/(errors\/|rules\/\w+\/(errors|formats)\.ts)/;

it('no two catalogues share an error code', async () => {
  const codes = [];
  for (const file of files.filter((name) => CATALOGUE.test(name.replaceAll(sep, '/')))) {
    for (const words of Object.values(await import(join(source, file)))) {
      if (typeof words === 'object')
        codes.push(...Object.keys(words).filter((code) => typeof words[code] === 'function'));
    }
  }
  expect(codes).toContain('clue-range');
  expect(codes.filter((code, at) => codes.indexOf(code) < at)).toEqual([]);
  expect(() => library.libraryPuzzle(0)).toThrow(expect.objectContaining({ code: 'no-such-number' }));
});
