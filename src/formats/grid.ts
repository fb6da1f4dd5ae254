// Grids that go with a puzzle: a solution to verify, a player's entries and notes, a setter's square.
import { graphemes } from '../data/characters.ts';
import { PuzzleError } from '../data/errors.ts';
import { type Grid, hasClues, PARK, type Puzzle, SIDES } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { readingError } from '../language/en/errors/reading.ts';
import { cellAt } from '../model/geometry.ts';
import { assertGrid } from '../model/validate.ts';
import { givensOf, inRows } from './flat.ts';
import { plainText } from './input/characters.ts';
import { isObject, parseJson } from './input/json.ts';
import { checkedSize, MAX_RECORD_LENGTH, tooLong } from './limits.ts';
import { Router } from './read/router.ts';
import { assertText } from './reader.ts';
import { attempt, type Stated } from './reading.ts';
import { expectPuzzle, type PuzzleRecord } from './records.ts';
import { partsOf } from './rules.ts';
import { isBlank, readHeights } from './text/cells.ts';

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
  if (!key) throw readingError('grid-key-missing', { key: keys[0] });
  return key === 'grids' ? (value.grids as unknown[])[0] : value[key];
}

function readOnlyRecord(text: string, puzzle: Partial<Puzzle>): PuzzleRecord {
  const stated: Stated = { size: puzzle.size, symbols: puzzle.symbols, kind: 'skyscrapers' };
  // The rules that a header would state tell how clues and cells are written. Boxes do not.
  for (const { key, section } of partsOf(puzzle)) {
    if (!section && key !== 'box') Object.assign(stated, { [key]: puzzle[key] });
  }
  const [record, ...others] = new Router({ stated, wantsGrid: true }).readAll(text).map(expectPuzzle);
  if (others.length > 0) throw readingError('several-grids', { count: others.length + 1 });
  const sameClues = SIDES.every((side) =>
    (record.puzzle[side] ?? []).every((clue, at) => clue === (puzzle[side]?.[at] ?? 0)),
  );
  if (hasClues(puzzle as Puzzle) && !sameClues) throw readingError('grid-of-other-clues');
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
 * a saved game. A puzzle gives the size, parks and symbols; without a size, any square is taken.
 */
export function parseGrid(text: string, given: Partial<Puzzle> = {}): Grid {
  const puzzle = given ?? {};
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
    throw readingError('candidates-not-square', { size });
  }
  const allowed: unknown[] = valuesOf(puzzle);
  for (const [cell, heights] of value.flat().entries()) {
    const at = cellAt(size, cell);
    if (!Array.isArray(heights)) throw readingError('candidates-not-listed', { at });
    const stray = heights.findIndex((height) => !allowed.includes(height));
    if (stray >= 0) throw readingError('candidate-not-height', { at, value: heights[stray] });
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
  if (cells.length !== size * size) throw readingError('candidates-cells', { count: cells.length, size });
  return cells.map((cell, at) => {
    if (isBlank(cell) && !symbols?.includes(cell)) return [];
    const marks = (isPacked ? graphemes(cell) : cell.split(',')).filter(
      (mark) => mark !== ',' && mark !== '',
    );
    const found = attempt(() => readHeights(marks, size, { symbols, parks: 1 }));
    if (!(found instanceof PuzzleError)) return [...new Set(found)].sort((a, b) => a - b);
    throw readingError('candidates-not-heights', { at: cellAt(size, at), cell });
  });
}

/**
 * Reads a player's notes: JSON, a saved game, or rows such as `12 34 . 4`. A cell without notes is one that the
 * player has not looked at, so it gets its entry or given, or else every height. In JSON, `[]` stays empty.
 */
export function parseCandidates(text: string, puzzle: Puzzle): number[][][] {
  const json = jsonIn(text, ['candidates']);
  if (json !== undefined) return checkedCandidates(json, puzzle);
  const saved = /SAVEFILE|pzprv3|bd=|^:.*:$|\bu\d/im.test(text) ? readOnlyRecord(text, puzzle) : undefined;
  const filled = (saved ? filledCells(saved) : givensOf(puzzle)).flat();
  const notes = saved ? saved.progress?.notes.flat() : typedCandidates(text, puzzle);
  const cells = filled.map((value, cell) => {
    if (notes?.[cell].length && !(saved && value)) return notes[cell];
    return value ? [value] : valuesOf(puzzle);
  });
  return checkedCandidates(inRows(cells, puzzle.size), puzzle);
}
