import {
  type Grid,
  listClues,
  MAX_SIZE,
  PARK,
  type Puzzle,
  SIDES,
  type Side,
  tallestHeight,
} from '../data/puzzle.ts';
import { CONTROL_CHARACTERS } from '../data/symbols.ts';
import { checkRows, isWholeBetween, puzzleError } from './checks.ts';
import { refuseMistakenKeys } from './keys.ts';
import { CLUE_KINDS, type ListedRule, largestClue, marksCells, mayHaveClueAt, RULES } from './rules.ts';

const MAX_SYMBOL_LENGTH = 32;

/** Returns those that are on. */
function checkRules(puzzle: Puzzle): ListedRule[] {
  const { clueKind } = puzzle;
  if (clueKind !== undefined && !CLUE_KINDS.includes(clueKind)) {
    throw puzzleError('unknown-clue-kind', { found: clueKind, known: CLUE_KINDS });
  }
  const rules: ListedRule[] = [];
  for (const rule of RULES) {
    const { keys } = rule;
    let at = 0;
    while (at < keys.length && puzzle[keys[at]] === undefined) at++;
    // Programs write `cages: false` as they write `diagonals: false`.
    if (at === keys.length || (puzzle[keys[0]] === false && marksCells(rule))) continue;
    rule.check?.(puzzle);
    if (rule.isOn(puzzle)) rules.push(rule);
  }
  return rules;
}

function checkSide(puzzle: Puzzle, side: Side, rules: readonly ListedRule[]): void {
  const { size, parks, [side]: clues } = puzzle;
  if (clues === undefined) return;
  if (!Array.isArray(clues)) throw puzzleError('not-a-side', { side, found: clues });
  if (clues.length !== size) throw puzzleError('side-length', { side, count: clues.length, size, parks });
  const largest = largestClue(puzzle, rules);
  for (let index = 0; index < size; index++) {
    if (isWholeBetween(clues[index], 0, largest)) continue;
    throw puzzleError('clue-range', { side, index, found: clues[index], largest, size, parks });
  }
}

/** Checks that `grid` has the puzzle's shape and values; 0 is allowed. `name` is its key, or `grid`. */
export function assertGrid(puzzle: Puzzle, grid: unknown, name: string): asserts grid is Grid {
  checkRows(puzzle, grid, name);
  const { size, parks } = puzzle;
  const lowest = parks ? PARK : 0;
  const tallest = tallestHeight(puzzle);
  for (let row = 0; row < size; row++) {
    const values = grid[row];
    for (let col = 0; col < size; col++) {
      const found = values[col];
      if (isWholeBetween(found, lowest, tallest)) continue;
      const cell = { row, col };
      if (found === PARK) throw puzzleError('stray-park', { name, cell });
      throw puzzleError('height-range', { name, cell, found, tallest, size, parks });
    }
  }
}

function checkSymbols(puzzle: Puzzle): void {
  const { symbols, size, parks } = puzzle;
  if (symbols === undefined) return;
  const tallest = tallestHeight(puzzle);
  if (!Array.isArray(symbols)) throw puzzleError('not-symbols');
  if (symbols.length < tallest)
    throw puzzleError('symbol-count', { count: symbols.length, tallest, size, parks });
  for (let index = 0; index < tallest; index++) {
    const found: unknown = symbols[index];
    if (typeof found !== 'string' || !/^\S+$/u.test(found) || found.search(CONTROL_CHARACTERS) >= 0) {
      throw puzzleError('symbol-invisible', { index, found });
    }
    if (found.length > MAX_SYMBOL_LENGTH) throw puzzleError('symbol-too-long', { index, found });
    if (parks && found === 'x') throw puzzleError('symbol-is-park', { index, found });
    const first = symbols.findIndex((other) => other.normalize() === found.normalize());
    if (first < index) throw puzzleError('symbol-repeated', { index, found, first });
  }
}

function checkLoneRule(puzzle: Puzzle, rules: readonly ListedRule[]): void {
  const lone = rules.find(({ fillsFirstRow }) => fillsFirstRow);
  if (!lone) return;
  const other = rules.find((rule) => rule !== lone);
  if (other) throw puzzleError('rules-clash', { key: lone.keys[0], other: other.keys[0] });
  const stray = listClues(puzzle).find(({ side, index }) => !mayHaveClueAt(puzzle, side, index));
  if (stray) throw puzzleError('clue-off-line', stray);
}

/** As `assertPuzzle`, and gives the puzzle's rules. */
export function validatedRules(input: unknown): ListedRule[] {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw puzzleError('not-an-object', { found: input });
  }
  const puzzle = input as Puzzle;
  const { size } = puzzle;
  if (size !== undefined && !isWholeBetween(size, 1, MAX_SIZE))
    throw puzzleError('size-range', { found: size });
  // A mistaken key may be why the size is missing.
  refuseMistakenKeys(input);
  if (!size) throw puzzleError('size-missing');
  const rules = checkRules(puzzle);
  for (const side of SIDES) checkSide(puzzle, side, rules);
  if (puzzle.givens !== undefined) assertGrid(puzzle, puzzle.givens, 'givens');
  checkSymbols(puzzle);
  checkLoneRule(puzzle, rules);
  return rules;
}

/** Throws `PuzzleError` unless `input` is well formed. A contradiction, such as two equal givens, is allowed. */
export function assertPuzzle(input: unknown): asserts input is Puzzle {
  validatedRules(input);
}

/** Of a number, a switch or a word, or of lists of those. */
const copyOf = (value: unknown): unknown => (Array.isArray(value) ? value.map(copyOf) : value);

/** The rule's keys, sharing nothing with the puzzle, and without whatever else its cells carried. */
function keysOf({ keys: [key], copy, markings }: ListedRule, puzzle: Puzzle): Partial<Puzzle> {
  if (!markings) return copy?.(puzzle) ?? { [key]: copyOf(puzzle[key]) };
  const fresh = markings
    .list(puzzle)
    .map(({ cells, value }) => ({ cells: cells.map(({ row, col }) => ({ row, col })), value }));
  return markings.write(fresh, puzzle.size);
}

/**
 * A fresh copy with only what makes the puzzle, in a fixed key order: no other keys, no empty sides, no
 * switched-off rules. Labels and the order of markings stay as they were given; `transformPuzzle` tidies those.
 */
export function normalizePuzzle(input: unknown): Puzzle {
  const rules = validatedRules(input);
  const given = input as Puzzle;
  const puzzle: Puzzle = { size: given.size };
  for (const side of SIDES) {
    const clues = given[side];
    if (clues?.some(Boolean)) puzzle[side] = [...clues];
  }
  if (given.givens?.some((row) => row.some(Boolean))) puzzle.givens = given.givens.map((row) => [...row]);
  for (const rule of rules) Object.assign(puzzle, keysOf(rule, given));
  if (given.symbols) puzzle.symbols = given.symbols.slice(0, tallestHeight(given));
  return puzzle;
}
