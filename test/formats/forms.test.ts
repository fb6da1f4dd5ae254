import { expect, test } from 'vitest';
import { readRecords } from '../../src/formats/reader.ts';
import { Random } from '../../src/model/random.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { DAMAGES, DECORATIONS, FORMS, usualPuzzle } from './forms.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 12);
const NAMES = Object.keys(FORMS);
/** Forms whose empty fields may be blanks or spacing. Where that is open, the reader must say so. */
const OPEN = ['sheet with a margin', 'numbered sheet with a margin', 'sides on a sheet'];

const puzzlesOf = (records) => records.map((record) => record.error ?? normalizePuzzle(record.puzzle));
const admitsDoubt = (records) =>
  records.some(
    ({ error, codedWarnings = [] }) =>
      error || codedWarnings.some(({ code }) => /^(?:margin|padding|indent)-/.test(code)),
  );

function* examples(name: string, seed: string = name) {
  const random = new Random(seed);
  for (let found = 0; found < ROUNDS; ) {
    const puzzle = usualPuzzle(random);
    const text = FORMS[name](puzzle, random);
    if (text === undefined) continue;
    found++;
    yield { puzzle, text, random };
  }
}

/** Without what may follow any puzzle: a word, empty rows, a quote, or a comma after an ID. */
function bare(text: string): string {
  const decoded = new URLSearchParams(text).get('https://example.org/#/solver?puzzle') ?? text;
  return decoded.replace(/\n[a-z]+$|(?:\n,{4,})+$|(?<=\/\d*),$/, '').replace(/[ \n"]+$/, '');
}

/** Whether a form writes this very text for this puzzle. If so, no reader may take it for anything else. */
function isSoundText(text: string, puzzle, likeliest: string): boolean {
  const random = new Random('choices');
  const writes = (name) =>
    Array.from({ length: 1000 }).some(() => bare(FORMS[name](puzzle, random) ?? '') === bare(text));
  return writes(likeliest) || NAMES.filter((name) => /sheet|Markdown/.test(name)).some(writes);
}

test.each(NAMES)('%s: decorated, it is the same puzzle', (name) => {
  for (const { puzzle, text, random } of examples(name)) {
    const decorated = random.pick(Object.values(DECORATIONS))(text);
    const records = readRecords(decorated);
    if (!(OPEN.includes(name) && admitsDoubt(records)))
      expect(puzzlesOf(records), decorated).toEqual([puzzle]);
  }
});

test.each(NAMES)('%s: damaged, it is never another puzzle in silence', (name) => {
  for (const { puzzle, text, random } of examples(name)) {
    const [{ warnings: usual = [] }] = readRecords(text);
    for (const [damage, apply] of Object.entries(DAMAGES)) {
      const damaged = apply(text, random);
      const records = readRecords(damaged);
      const told = records.find(
        (record) => record.error || record.warnings.some((warning) => !usual.includes(warning)),
      );
      if (damage === 'another rule') expect(told, damaged).toBeDefined();
      if (told) expect(told.line, damaged).toBeLessThanOrEqual(damaged.split('\n').length);
      if (told || (OPEN.includes(name) && admitsDoubt(records))) continue;
      for (const found of puzzlesOf(records)) {
        const isOther = JSON.stringify(found) !== JSON.stringify(puzzle);
        if (!(isOther && isSoundText(damaged, found, name)))
          expect.soft(found, `${damage}:\n${damaged}`).toEqual(puzzle);
      }
    }
  }
});

test.each(NAMES)('%s: below a puzzle in another form and a title, neither is lost in silence', (name) => {
  for (const { puzzle, text, random } of examples(name)) {
    const [first] = examples(random.pick(NAMES), text);
    const both = `${first.text}\n\nThe next one\n${text}`;
    const records = readRecords(both);
    if (!admitsDoubt(records)) expect.soft(puzzlesOf(records), both).toEqual([first.puzzle, puzzle]);
  }
});
