// Grids that go with a puzzle: a solution to verify, a player's entries and notes, a setter's square.
import { PuzzleError } from '../data/errors.ts';
import { type Grid, hasClues, PARK, type Puzzle, SIDES } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { cellName, counted, quoted } from '../language/en/names.ts';
import { cellAt } from '../model/geometry.ts';
import { assertGrid } from '../model/validate.ts';
import { Dispatcher } from './detect/dispatcher.ts';
import { graphemes, plainText } from './input/characters.ts';
import { isObject, parseJson } from './json.ts';
import { assertText } from './reader.ts';
import { attempt, expectPuzzle, MAX_RECORD_LENGTH, type PuzzleRecord, tooLong } from './records.ts';
import { checkedSize, givensOf, inRows } from './shapes.ts';
import { isBlank, readCells } from './text/cells.ts';

/** The JSON that the text is, or the first of `keys` in it. Undefined if it is not JSON. */
function jsonIn(text: string, keys: readonly string[]): unknown {
  assertText(text);
  if (text.length > MAX_RECORD_LENGTH) throw tooLong();
  if (!/^\s*[[{]/.test(text)) return undefined;
  const value = attempt(() => parseJson(text.trim()));
  if (value instanceof PuzzleError) {
    if (/^\s*\{/.test(text)) throw value;
    return undefined;
  }
  if (!isObject(value)) return value;
  const key = keys.find((name) => Array.isArray(value[name]));
  if (!key) throw new PuzzleError(`the JSON object has no "${keys[0]}"`);
  return key === 'grids' ? (value.grids as unknown[])[0] : value[key];
}

function readOnlyRecord(text: string, puzzle: Partial<Puzzle>): PuzzleRecord {
  const { size, parks, sums, symbols } = puzzle;
  const rules = { size, parks, sums, symbols, kind: 'skyscrapers' as const };
  const [record, ...others] = new Dispatcher({ rules, wantsGrid: true }).readAll(text).map(expectPuzzle);
  if (others.length > 0) throw new PuzzleError(`there are ${others.length + 1} grids, but one is needed`);
  const sameClues = SIDES.every((side) =>
    (record.puzzle[side] ?? []).every((clue, at) => clue === (puzzle[side]?.[at] ?? 0)),
  );
  if (hasClues(puzzle as Puzzle) && !sameClues)
    throw new PuzzleError("the clues around the grid are not this puzzle's");
  return record;
}

function filledCells({ puzzle, progress }: PuzzleRecord): Grid {
  return givensOf(puzzle).map((values, row) =>
    values.map((value, col) => value || (progress?.entries[row][col] ?? 0)),
  );
}

function isGridOfNumbers(value: unknown): value is number[][] {
  return (
    Array.isArray(value) &&
    value.every((row) => Array.isArray(row) && row.every((cell) => typeof cell === 'number'))
  );
}

/**
 * Reads one grid, full or not: JSON rows, a line of `solve --json`, rows of heights, `2143/3412/…`, a frame, or
 * a saved game. `puzzle` gives the size, parks and symbols; without a size, any square is taken.
 */
export function parseGrid(text: string, puzzle: Partial<Puzzle> = {}): Grid {
  const json = jsonIn(text, ['grid', 'entries', 'grids', 'solution', 'givens']);
  const source = json === undefined ? text : JSON.stringify(json);
  const grid = isGridOfNumbers(json) ? json : filledCells(readOnlyRecord(source, puzzle));
  const size = puzzle.size ?? checkedSize(grid.length);
  const parks = puzzle.size
    ? puzzle.parks
    : (puzzle.parks ?? grid[0].filter((value) => value === PARK).length);
  assertGrid({ size, parks }, grid, 'grid');
  return grid;
}

function checkedCandidates(value: unknown, puzzle: Puzzle): number[][][] {
  const { size } = puzzle;
  const isLine = (items: unknown): items is unknown[] => Array.isArray(items) && items.length === size;
  if (!isLine(value) || !value.every(isLine)) {
    throw new PuzzleError(`the candidates must be ${size} rows of ${size} cells, each a list of heights`);
  }
  const allowed: unknown[] = valuesOf(puzzle);
  for (const [cell, heights] of value.flat().entries()) {
    const stray = Array.isArray(heights) ? heights.findIndex((height) => !allowed.includes(height)) : 0;
    if (stray < 0) continue;
    const fault = Array.isArray(heights)
      ? `include ${quoted(heights[stray])}, which is not a height here`
      : 'are not a list';
    throw new PuzzleError(`the candidates of ${cellName(cellAt(size, cell))} ${fault}`);
  }
  return value as number[][][];
}

function typedCandidates(text: string, puzzle: Puzzle): number[][] {
  const { size, symbols } = puzzle;
  const isPacked = symbols ? symbols.every((symbol) => graphemes(symbol).length === 1) : size <= 9;
  const lines = text
    .split(/[\r\n/]/)
    .map(plainText)
    .filter((line) => !/^\s*#|--|─/.test(line));
  const cells = lines.flatMap(
    (line) =>
      line.match(
        isPacked && !/\S[ \t]+\S/.test(line.replaceAll(', ', ',')) ? /[^\s,;"|│]+/g : /[^\s;"|│]+/g,
      ) ?? [],
  );
  if (cells.length !== size * size) {
    throw new PuzzleError(
      `the candidates have ${counted(cells.length, 'cell')}, but a ${size}×${size} has ${size * size}`,
    );
  }
  return cells.map((cell, at) => {
    if (isBlank(cell) && !symbols?.includes(cell)) return [];
    const marks = (isPacked ? graphemes(cell) : cell.split(',')).filter(
      (mark) => mark !== ',' && mark !== '',
    );
    const found = attempt(() => readCells(marks, size, { rules: { symbols, parks: 1 } }, false).values);
    if (!(found instanceof PuzzleError)) return [...new Set(found)].sort((a, b) => a - b);
    throw new PuzzleError(
      `the candidates of ${cellName(cellAt(size, at))} are ${quoted(cell)}, which are not all heights`,
    );
  });
}

/**
 * Reads a player's notes: JSON, a saved game, or rows such as `12 34 . 4`. A cell without notes is one that the
 * player has not looked at, so it gets its entry or given, or else every height. In JSON, `[]` stays empty.
 */
export function parseCandidates(text: string, puzzle: Puzzle): number[][][] {
  const json = jsonIn(text, ['candidates']);
  if (json !== undefined) return checkedCandidates(json, puzzle);
  const saved = /SAVEFILE|pzprv3|bd=/i.test(text) ? readOnlyRecord(text, puzzle) : undefined;
  const filled = (saved ? filledCells(saved) : givensOf(puzzle)).flat();
  const notes = saved ? saved.progress?.notes.flat() : typedCandidates(text, puzzle);
  const cells = filled.map((value, cell) => {
    if (notes?.[cell].length && !(saved && value)) return notes[cell];
    return value ? [value] : valuesOf(puzzle);
  });
  return checkedCandidates(inRows(cells, puzzle.size), puzzle);
}
