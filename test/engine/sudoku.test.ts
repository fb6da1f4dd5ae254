import { describe, expect, it } from 'vitest';
import { portableFillings } from '../../src/engine/portable/search.ts';
import { sudokuFillings } from '../../src/engine/sudoku/kernel.ts';
import { plainSudokuGrids } from '../../src/engine/sudoku/plain.ts';
import { check, type Puzzle, solutions } from '../../src/index.ts';
import { type Board, compile } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { PUZZLE_KEYS } from '../../src/model/keys.ts';
import { Random } from '../../src/model/random.ts';
import { sudokus } from '../support/sudokus.ts';

const RULES: Puzzle = { size: 9, box: [3, 3] };

function listWith(engine: typeof sudokuFillings, board: Board): string[] {
  return Array.from(engine(board, new Budget(), Infinity) ?? [], String).sort();
}

describe('the Sudoku kernel', () => {
  it('lists what the portable engine lists', () => {
    for (const puzzle of sudokus('sudoku', 150, 42)) {
      const board = compile(puzzle);
      expect(listWith(sudokuFillings, board), String(puzzle.givens)).toEqual(
        listWith(portableFillings, board),
      );
    }
  });

  it('does so from any candidates, even none', () => {
    const random = new Random('candidates');
    const counts = sudokus('candidates', 90, 0).map((puzzle, at) => {
      const [solution = Array(81).fill(0)] = sudokuFillings(compile(puzzle), new Budget(), Infinity) ?? [];
      const candidates = Array.from(
        solution,
        (rank) => (1 << rank) | (random.below(8) ? random.below(512) : 0),
      );
      if (at % 3 === 0) candidates[random.below(81)] &= random.below(2) * random.below(512);
      const board = { ...compile(RULES), candidates };
      const listed = listWith(sudokuFillings, board);
      expect(listed, String(candidates)).toEqual(listWith(portableFillings, board));
      return Math.min(2, listed.length);
    });
    expect(new Set(counts).size).toBe(3);
  });
});

describe('the short way for plain Sudokus', () => {
  const [puzzle] = sudokus('one', 1, 40);
  const withGiven = (value: unknown): unknown => ({
    ...puzzle,
    givens: puzzle.givens?.with(8, Array(9).fill(0).with(8, value)),
  });

  it('gives the grids of the general search, for the same nodes', () => {
    for (const each of sudokus('short way', 200, 22)) {
      const [quick, general] = [new Budget(), new Budget()];
      const [first, second] = solutions(each, { budget: general });
      expect(plainSudokuGrids({ ...each, id: 1 } as Puzzle, 2, quick)).toEqual(
        [first, second].filter(Boolean),
      );
      expect(quick.nodes).toBe(general.nodes);
    }
  });

  it('declines every other rule, however the object holds it', () => {
    const others = PUZZLE_KEYS.filter((key) => !(key in puzzle));
    expect(others).toContain('clueKind');
    for (const key of others) {
      const inherited = Object.assign(Object.create({ [key]: true }), puzzle);
      const hidden = Object.defineProperty({ ...puzzle }, key, { value: true });
      for (const each of [{ ...puzzle, [key]: true }, inherited, hidden]) {
        expect(plainSudokuGrids(each, 2, new Budget()), key).toBeUndefined();
      }
    }
  });

  it('leaves malformed puzzles their errors', () => {
    const malformed = [
      ...[10, -1, 16, 1.5, '1', null, undefined, Number.NaN, 1n, 2 ** 32].map(withGiven),
      { ...puzzle, givens: puzzle.givens?.slice(1) },
      { ...puzzle, givens: puzzle.givens?.with(0, [1]) },
      { ...puzzle, box: [3, 3, 3] },
      { ...puzzle, diagonal: true },
      null,
    ];
    for (const each of malformed) {
      expect(() => check(each as Puzzle)).toThrow(expect.objectContaining({ name: 'PuzzleError' }));
    }
  });

  it('keeps to the budget', () => {
    const empty = withGiven(0) as Puzzle;
    empty.givens = empty.givens?.map((row) => row.map(() => 0));
    expect(check(empty).status).toBe('multiple');
    expect(check(empty, { maxNodes: 5 }).status).toBe('unknown');
    expect(check(empty, { timeoutMs: 0 }).status).toBe('unknown');
  });
});
