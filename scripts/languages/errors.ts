// Each error that a player can meet, told with made-up facts.
import { errorWords } from '../../src/language/areas/errors.ts';
import { errorText } from '../../src/language/error-text.ts';

const cell = { row: 1, col: 2 };
const clue = { side: 'left', index: 1, value: 3 };
const exercise = { sheet: '', index: 2 };

/** Any fact that is not named here is a number. */
const USUAL = {
  ...{
    side: 'top',
    sides: ['top', 'left'],
    order: 'tblr',
    has: 'unsolvable',
    level: 'hard',
    levels: ['easy'],
  },
  ...{ at: cell, lower: cell, higher: cell, stray: cell, cell, item: clue, image: clue, place: clue },
  ...{ items: [clue], places: [clue], markings: [], rule: 'parks', other: 'sums', rules: ['parks', 'sums'] },
  ...{ known: ['A', 'B'], choices: ['A', 'B'], alphabets: ['A-D', '0-3'], values: [1, 2], sizes: [4, 6] },
  ...{
    box: [3, 2],
    better: [{ order: 'trbl', status: 'unique' }],
    lost: [{ key: 'box' }, { clueKind: 'sum' }],
  },
  ...{ text: 'X', detail: 'X', character: 'X', key: 'X', name: 'X', seems: 'html', format: 'json' },
  ...{ exercise, status: 'multiple', picture: 'city', option: 'paper', font: 'bold', lines: 'rows' },
  ...{ wanted: { size: 6, level: 'hard', techniques: [] }, violation: { message: 'X' }, kind: 'pdf' },
  ...{ line: undefined, cause: undefined, symbols: undefined, title: undefined },
};

/** Some names stand for other things in other errors. */
const OTHERS = [
  {},
  { cell: 'X', first: cell, title: 1, place: { kind: 'title' }, limit: { attempts: 3 } },
  { cell: 'X', kind: { size: 6, rules: ['parks'], isClued: true } },
  { other: 1 },
];

/** English prints these ids as they are, so a number would pass there for one. */
const IDS: Record<string, object> = {
  'technique-too-hard': { least: 'expert' },
  'template-too-easy': { found: 'easy' },
  'theme-against-none': { other: 'clues' },
  'print-credit-left-out': { part: 'title' },
};

function factsOf(other: object): object {
  const named = { ...USUAL, ...other };
  const numbers = errorNames.map((name, at) => [name, 2 + (at % 4)]);
  return { ...Object.fromEntries(numbers), ...named };
}

/** Every word in the English catalogues' code, among which are the names of all facts. */
const errorNames = [...new Set(Object.values(errorWords.in('en').byCode).join(' ').match(/\w+/g))];

function suits(code: string, facts: object): boolean {
  try {
    return !/undefined|NaN|\[object|"X" in r\D|^an object|(are|holds|cell|mark) an object/.test(
      errorText({ code, facts }, 'en') ?? '',
    );
  } catch {
    return false;
  }
}

export function errorSamples(lang: string): string[] {
  const all = OTHERS.map(factsOf);
  return Object.keys(errorWords.in('en').byCode).flatMap((code) => {
    const facts = all.find((each) => suits(code, each));
    return facts ? (errorText({ code, facts: { ...facts, ...IDS[code] } }, lang) ?? []) : [];
  });
}
