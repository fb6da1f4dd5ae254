// A puzzle as a JSON object: under our keys or other people's, and however deep a data set has put it.
import { type Puzzle, SIDES, type Side } from '../../data/puzzle.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES, sideNamed } from '../../model/key-names.ts';
import { asWords, holdsPuzzlePart, isFilledIn, isOn, PUZZLE_KEYS } from '../../model/keys.ts';
import { usesClues } from '../../model/rules.ts';
import { assertPuzzle } from '../../model/validate.ts';
import type { Format, Held } from '../format.ts';
import { isObject } from '../input/json.ts';
import { foreignSideNamed } from '../input/side-names.ts';
import { type Found, inWrapper, type Reading } from '../reading.ts';
import { mayBeSide, otherKeyWarnings, speaksOfRule } from './json-keys.ts';
import { dropRemarks, MARK_KEYS } from './json-remarks.ts';

type Fields = Record<string, unknown>;

const PLAIN_LISTS = new Set<string>([...PUZZLE_KEYS, 'solution']);
/** The keys under which a list or a text is itself a puzzle. */
const PUZZLE_NAMES =
  /^(?:puzzles?|problems?|sudokus?|skyscrapers?|quiz(?:zes)?|questions?|tasks?|mission|games?|data)$/i;
/** These may also hold a description, so they count only if nothing else does. */
const LAST_RESORTS = ['text', 'link', 'url', 'input'];
/** Neither a solution, a mask nor a map of regions. A few cells too many or too few get their error. */
const SUDOKU_LINE = /^(?=.*[0.])(?=.*[2-9])(?!.*([1-9])\1\1)[\d.]{75,87}$/;
/** No digit, or words with too few for a puzzle, as in "Skyscrapers 4x4". */
const DESCRIPTION = /^\D*$|^(?=.*[a-z] )\D*(?:\d\D*){1,3}$/i;
/** An object with more keys is a collection, in which no line is another's progress. */
const MOST_COMPARED = 20;
/** Those of the keys that the model refuses, naming the right one. */
const MISTAKEN = /^(?:grid|board|cells|clues)$/i;

/** As `parse` returns them. */
const isList = (fields: Fields): boolean => 'puzzles' in fields;
const isBareList = (value: unknown): boolean => Array.isArray(value) && !value.some(isObject);

/** A list, or a text such as `3221` or `3 . 2 1`. */
function cluesIn(value: unknown): unknown[] | undefined {
  if (typeof value !== 'string') return Array.isArray(value) ? value : undefined;
  const text = value.slice(0, 200).trim();
  const cells = /^[\d._-]{3,9}$/.test(text) ? [...text] : text.split(/ *, *| +/);
  const areClues = cells.length > 2 && cells.every((cell) => /^(?:\d\d?|[._-]?)$/.test(cell));
  // `1.25` may as well be a time, and `3-2-1` have no blanks.
  const isUnclear = /^\d+\.\d+$|^\d(?:-\d)+$/.test(text);
  return areClues && !isUnclear ? cells.map((cell) => Number(cell) || 0) : undefined;
}

function sideHolding(key: string, clues: unknown[], isGerman: boolean): Side | undefined {
  const side = SIDES.find((name) => name === key) ?? sideNamed(key);
  if (side) return side === key || holdsPuzzlePart(key, clues) ? side : undefined;
  // A list of "links" may as well be one of addresses, or of other puzzles.
  const areClues = clues.length > 0 && clues.every((clue) => clue === null || typeof clue === 'number');
  return areClues && (key !== 'links' || isGerman) ? foreignSideNamed(key) : undefined;
}

/** Under our names for the sides, and without what programs write for a field that is not set. */
function withOurKeys(fields: Fields): Fields {
  for (const key of PUZZLE_KEYS) if (fields[key] === null) delete fields[key];
  for (const key of MARK_KEYS) if (key in fields && !isOn(fields[key])) delete fields[key];
  const isGerman = 'links' in fields && Object.keys(fields).filter(foreignSideNamed).length > 1;
  for (const key in fields) {
    const clues = mayBeSide(key) && cluesIn(fields[key]);
    if (!clues) continue;
    const side = sideHolding(key, clues, isGerman);
    if (!side || (side === key && clues === fields[key] && !clues.includes(null))) continue;
    if (side !== key && side in fields) throw readingError('json-side-twice', { key, side });
    delete fields[key];
    fields[side] = clues.map((clue) => clue ?? 0);
  }
  return fields;
}

function readObject(fields: Fields): Reading {
  if (isObject(fields.clues) && 'top' in fields.clues) throw readingError('json-sides-nested');
  const lines = [...SIDES, 'givens'].map((key) => fields[key]).find(Array.isArray);
  const puzzle = (lines && !('size' in fields)
    ? { size: lines.length, ...fields }
    : fields) as unknown as Puzzle;
  const mayBeSudoku =
    lines && !('size' in fields) && !SIDES.some((side) => side in fields) && usesClues(puzzle);
  return { puzzle, format: 'json', warnings: mayBeSudoku ? [readingWarning('json-without-box')] : [] };
}

/** The rows or cells of a 9×9 Sudoku, or none. A row may be a text with commas, and a blank `""` or `null`. */
function sudokuIn(key: string, list: unknown[]): unknown[] {
  if ((list.length !== 9 && list.length !== 81) || holdsPuzzlePart(key, list)) return [];
  const rows = list.map((row) => (typeof row === 'string' && row.includes(',') ? row.split(',') : row));
  const cells = rows.flat().map((cell) => (isObject(cell) ? '?' : cell || 0));
  return SUDOKU_LINE.test(cells.join('')) ? rows : [];
}

/** As `{"top": [10, 20]}`: a pair of numbers that no 2×2 has for clues. */
function isPlace({ size, top }: Fields): boolean {
  return (
    !size && Array.isArray(top) && top.length === 2 && top.some((at) => typeof at === 'number' && at > 3)
  );
}

/** The puzzles somewhere inside a value. A list of numbers or a text counts only under a puzzle's name. */
function nestedIn(value: unknown, key: string): Found[] {
  const isNamed = PUZZLE_NAMES.test(key);
  if (ANSWER_NAMES.test(key) || MISTAKEN.test(key)) return [];
  if (typeof value === 'string')
    return (isNamed || SUDOKU_LINE.test(value)) && value.length > 11 && !DESCRIPTION.test(value)
      ? [{ text: value }]
      : [];
  if (Array.isArray(value)) {
    const list = isNamed ? value : sudokuIn(key, value);
    if (isBareList(value)) return list.length > 0 ? [{ text: JSON.stringify(list) }] : [];
    const found = value.map((item) => nestedIn(item, key));
    // In a list of puzzles, an item that is none must get its error.
    const arePuzzles = isNamed || found.some(({ length }) => length > 0);
    return found.flatMap((inner, at) => (arePuzzles && inner.length === 0 ? puzzlesIn(value[at]) : inner));
  }
  if (!isObject(value)) return [];
  const isPuzzle =
    (isFilledIn(withOurKeys(value)) && !isPlace(value)) ||
    (isNamed && 'size' in value) ||
    Object.entries(value).some(([name, held]) => MISTAKEN.test(name) && JSON.stringify(held).length > 11);
  return isPuzzle ? puzzlesIn(value) : wrappedIn(value);
}

/** Whether the key holds another key's line with more cells filled in. */
function isProgress(key: string, fields: Fields): boolean {
  const line = fields[key];
  if (typeof line !== 'string' || !SUDOKU_LINE.test(line) || PUZZLE_NAMES.test(key)) return false;
  const startsIt = (start: string): boolean =>
    start !== line && [...start].every((cell, at) => cell === line[at] || cell === '0' || cell === '.');
  const others = Object.values(fields);
  return others.some((other) => typeof other === 'string' && SUDOKU_LINE.test(other) && startsIt(other));
}

/** Beside a list of puzzles, a key such as `"sizes": [4, 5]` or `"grid": "4x4"` only describes it. */
function describesList(key: string, value: unknown): boolean {
  const isBrief = typeof value !== 'object' && String(value).length < 12;
  const namesPart = MISTAKEN.test(key) || key === 'boxes' || sideNamed(key) !== undefined;
  return key === 'sizes' || (isBrief && namesPart) || (!isOn(value) && holdsPuzzlePart(key, value));
}

/** Beside a list of `puzzles`, `data` or `game` is no name for a puzzle. */
function foundUnder(key: string, fields: Fields): Found[] {
  const name = isList(fields) && key !== 'puzzles' ? key.replace(PUZZLE_NAMES, '') : key;
  const found = nestedIn(fields[key], name);
  return found.map((each) => ({ ...each, under: `${asWords(key)}, ${each.under ?? ''}` }));
}

/** The puzzles that an object holds, each with the object's other keys. A list of them shares only its rules. */
function wrappedIn(fields: Fields): Found[] {
  const entries = Object.entries(fields);
  const mayHaveProgress = entries.length <= MOST_COMPARED;
  const inner = entries.map(([key, value]) => ({
    key,
    value,
    found: mayHaveProgress && isProgress(key, fields) ? [] : foundUnder(key, fields),
  }));
  // Beside a puzzle under its own name, a grid under another is a state of play.
  if (inner.some(({ key, found }) => PUZZLE_NAMES.test(key) && found.length > 0))
    for (const entry of inner) if (!PUZZLE_NAMES.test(entry.key) && isBareList(entry.value)) entry.found = [];
  const holders = inner.filter((entry) => entry.found.length > 0);
  // Beside a list of `puzzles`, one such as a `sample` is none of them.
  const list = holders.find(({ key, value }) => key === 'puzzles' && Array.isArray(value));
  const found = list?.found ?? holders.flatMap((entry) => entry.found);
  const leftOut = list && holders.find((entry) => entry !== list);
  const warnings = leftOut ? [readingWarning('json-puzzle-left-out', { key: leftOut.key })] : [];
  const isShared = (key: string, value: unknown): boolean =>
    found.length === 1
      ? !/^(?:format|warnings|codedWarnings|order)$/.test(key) || !isList(fields)
      : holdsPuzzlePart(key, value) || speaksOfRule(key, value);
  const others = inner
    .filter(({ key, value }) => !(isList(fields) && describesList(key, value)))
    .filter((entry) => entry.found.length === 0 && isShared(entry.key, entry.value));
  const beside = Object.fromEntries(others.map(({ key, value }) => [key, value]));
  return found.map((each) => inWrapper(each, { beside, warnings }));
}

/** Most records are so, and need none of the search above. */
function isPlain(fields: Fields): boolean {
  for (const key in fields) {
    const value = fields[key];
    if (typeof value === 'object' && !(Array.isArray(value) && PLAIN_LISTS.has(key) && !value.includes(null)))
      return false;
  }
  return 'size' in fields && isFilledIn(fields);
}

/** At least one, which is not validated yet. */
export function puzzlesIn(value: unknown): Found[] {
  if (typeof value === 'string') return [{ text: value }];
  if (!isObject(value) || isPlain(value)) return [{ puzzle: value as Puzzle, format: 'json' }];
  const fields = withOurKeys(value);
  if (isFilledIn(fields) && ('size' in fields || !isList(fields))) return [readObject(fields)];
  const nested = wrappedIn(fields);
  const key = LAST_RESORTS.find((name) => !('size' in fields) && typeof fields[name] === 'string');
  return nested.length > 0
    ? nested
    : [key ? { text: String(fields[key]), beside: fields } : readObject(fields)];
}

/** The puzzle with the keys of the objects around it. Where both have one of ours, they must agree. */
function withBeside(puzzle: Puzzle, beside: object): Puzzle {
  const differs = (key: keyof Puzzle): boolean =>
    key in puzzle && key in beside && JSON.stringify(puzzle[key]) !== JSON.stringify((beside as Puzzle)[key]);
  const key = isObject(puzzle) && PUZZLE_KEYS.find(differs);
  if (key) throw readingError('json-keys-differ', { key });
  return isObject(puzzle) ? { ...beside, ...puzzle } : puzzle;
}

/** A valid puzzle, with a warning for each key that may hold more of it. */
export function withKeysChecked({ puzzle: inner, beside, warnings = [] }: Reading): Omit<Reading, 'format'> {
  const puzzle = beside ? withBeside(inner, beside) : inner;
  const remarks = dropRemarks(puzzle);
  assertPuzzle(puzzle);
  return { puzzle, warnings: warnings.concat(remarks, otherKeyWarnings(puzzle)) };
}

export const json: Format<'json'> = {
  name: 'json',
  holds: (puzzle) => ['clues', ...(Object.keys(puzzle) as Held[])],
  write: (puzzle) => JSON.stringify(puzzle),
};
