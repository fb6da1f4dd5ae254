import { expect, test } from 'vitest';
import { readRecords } from '../../src/formats/reader.ts';
import { Random } from '../../src/model/random.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { DAMAGES, DECORATIONS, FORMS, usualPuzzle } from './forms.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 12);

const puzzlesOf = (records) => records.map((record) => record.error ?? normalizePuzzle(record.puzzle));

/** Damage that leaves the sound text of another puzzle, which no reader could notice. */
const TRACELESS = {
  // A side without clues has no line, and the last field of an ID may be empty.
  text: ['a line lost', 'cut off'],
  'own link': ['cut off'],
  towers: ['cut off'],
  sides: ['cut off'],
  // A digit is a cell, and the last letter may skip too many.
  puzzlink: ['a number spoilt', 'cut off'],
  // Empty fields at the end of a sheet may be left out.
  spreadsheet: ['cut off'],
  'numbered sheet': ['cut off'],
  'data frame': ['cut off'],
};

function* examples(name: string) {
  const random = new Random(name);
  for (let found = 0; found < ROUNDS; ) {
    const puzzle = usualPuzzle(random);
    const text = FORMS[name](puzzle, random);
    if (text === undefined) continue;
    found++;
    yield { puzzle, text, random };
  }
}

test.each(Object.keys(FORMS))('%s: decorated, it is the same puzzle', (name) => {
  for (const { puzzle, text, random } of examples(name)) {
    const decorated = random.pick(Object.values(DECORATIONS))(text);
    expect(puzzlesOf(readRecords(decorated)), decorated).toEqual([puzzle]);
  }
});

test.each(Object.keys(FORMS))('%s: damaged, it is never another puzzle in silence', (name) => {
  for (const { puzzle, text, random } of examples(name)) {
    const [{ warnings: usual }] = readRecords(text);
    for (const [damage, apply] of Object.entries(DAMAGES)) {
      if (TRACELESS[name]?.includes(damage)) continue;
      const damaged = apply(text, random);
      const records = readRecords(damaged);
      const told = records.find(
        (record) => record.error || record.warnings.some((warning) => !usual.includes(warning)),
      );
      if (damage === 'another rule') expect(told, damaged).toBeDefined();
      if (told) expect(told.line, damaged).toBeLessThanOrEqual(damaged.split('\n').length);
      else for (const found of puzzlesOf(records)) expect(found, damaged).toEqual(puzzle);
    }
  }
});
