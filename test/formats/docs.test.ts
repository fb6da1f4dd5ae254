import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, FORMAT_NAMES, format, parse } from '../../src/index.ts';

const page = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/^```\w+ example=(\w+)( written=no)?\n(.*?)\n```$/gms)].map(
  ([, name, typed, text]) => ({ name, typed, text }),
);

test('the manual shows every format', () => {
  expect(new Set(examples.map(({ name }) => name))).toEqual(new Set(FORMAT_NAMES));
});

test.each(examples.filter(({ name }) => name !== 'dimacs'))(
  'its $name example is read, is unique, and is what is written',
  ({ name, typed, text }) => {
    const read = parse(text, name === 'trbl' ? { order: name } : {});
    expect([read.format, read.puzzles.length]).toEqual([name, 1]);
    expect(check(read.puzzles[0]).status).toBe('unique');
    if (!typed) expect(format(read.puzzles[0], name).replace(/ +$/gm, '')).toBe(text);
  },
);

test('its DIMACS example is written', () => {
  expect(examples.find(({ name }) => name === 'dimacs').text).toBe(format({ size: 1 }, 'dimacs'));
});
