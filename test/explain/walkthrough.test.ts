import { describe, expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { emptyGrid, type Puzzle } from '../../src/data/puzzle.ts';
import { walkthroughMarkdown } from '../../src/explain/text/markdown.ts';
import { walkthroughText } from '../../src/explain/text/terminal.ts';
import { Random } from '../../src/model/random.ts';
import type { Move } from '../../src/model/step.ts';
import { explain } from '../../src/solve/explain.ts';
import { solve } from '../../src/solve/solve.ts';
import { walkthrough } from '../../src/solve/walkthrough.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';
import { replayMoves } from '../support/replay-moves.ts';
import { uniquePuzzle } from '../support/unique-puzzles.ts';

/** Set it to search for faults at length. */
const REPEATS = Number(process.env.EXPLAIN_REPEATS ?? 1);

const wordsIn = (told: { text: string }[]) => told.flatMap(({ text }) => text.split(/\s+/)).length;

function flawedSentences(moves: Move[]): string[] {
  return moves
    .flatMap(({ text, where, idea }) => [text, where, idea])
    .filter((text) => !/^[A-Z].*[.?]$/s.test(text) || /undefined|NaN| {2}| [,.]|\(\)|\0/.test(text));
}

const variants: Puzzle[] = [
  ...smallVariants,
  { size: 5, clueKind: 'mixed' },
  { size: 5, clueKind: 'hidden', parks: 1 },
];

describe.each(variants.map((rules) => [JSON.stringify(rules), rules] as const))('%s', (name, rules) => {
  const random = new Random(`walk ${name}`);
  const unique = Array.from({ length: REPEATS }, () => uniquePuzzle(rules, 20 + random.below(70), random));

  test('each move follows from what it cites, and together they fill the grid', () => {
    for (const { puzzle, solution } of unique) {
      for (const options of [{}, random.pick([{ classic: true }, { style: 'plain' } as const])]) {
        const { status, moves, grid } = walkthrough(puzzle, options);
        expect([status, grid, replayMoves(puzzle, moves)]).toEqual(['solved', solution, solution]);
        expect(flawedSentences(moves)).toEqual([]);
      }
    }
  });

  test('hints alone fill it in, and only their last move places', () => {
    for (const { puzzle, solution } of unique) {
      let entries = emptyGrid(rules.size);
      for (let moves: Move[] | undefined; moves?.length !== 0; ) {
        ({ moves } = walkthrough(puzzle, { entries, until: 'placement' }));
        expect(moves.map(({ place }) => place.length > 0)).toEqual(
          moves.map((_, at, all) => at === all.length - 1),
        );
        expect(flawedSentences(moves)).toEqual([]);
        entries = replayMoves(puzzle, moves, { entries });
      }
      expect(entries).toEqual(solution);
    }
  });

  test('with any number of solutions the status is right, and the moves hold', () => {
    for (let round = 0; round < 2 * REPEATS && rules.size < 6; round++) {
      const puzzle = randomPuzzle(rules, random);
      const [first, second] = referenceSolutions(puzzle);
      const { status, moves, grid } = walkthrough(puzzle);
      expect(status).toBe(second ? 'multiple' : first ? 'solved' : 'unsolvable');
      if (first) expect(replayMoves(puzzle, moves)).toEqual(grid);
    }
  });
});

describe('on hard puzzles', () => {
  const walks = [1490, 1494, 1497, 1500].map((number) => {
    const puzzle = libraryPuzzle(number);
    return { puzzle, moves: walkthrough(puzzle).moves };
  });

  test("it takes under half the words of an explanation's steps, and has a few key moves", () => {
    for (const { puzzle, moves } of walks) {
      const steps = explain(puzzle).steps.flatMap((step) => [step, ...(step.chain ?? [])]);
      expect(wordsIn(moves)).toBeLessThan(0.5 * wordsIn(steps));
      expect([1, 2, 3]).toContain(moves.filter(({ isKey }) => isKey).length);
      expect(replayMoves(puzzle, moves).flat()).not.toContain(0);
    }
  });

  test('the replay notices a missing clue, note or move', () => {
    const [{ puzzle, moves }] = walks;
    expect(() =>
      replayMoves(
        puzzle,
        moves.map((move) => ({ ...move, clues: move.clues.slice(1) })),
      ),
    ).toThrow(/does not/);
    expect(() =>
      replayMoves(
        puzzle,
        moves.filter(({ place }) => place.length > 0),
      ),
    ).toThrow(/does not/);
    expect(() => replayMoves(puzzle, moves.slice(-1))).toThrow(/does not force/);
  });

  test('a lesson is taught once', () => {
    for (const { moves } of walks)
      expect(moves.filter(({ text }) => text.includes('too near a clue'))).toHaveLength(1);
  });

  test('a move shows its lines of sight, and its cases as rows of heights', () => {
    const moves = walks.flatMap((walk) => walk.moves);
    for (const { sights = [], clues } of moves)
      expect(clues).toEqual(expect.arrayContaining(sights.map(({ clue }) => clue)));
    expect(moves.flatMap(({ sights = [] }) => sights).some(({ seen }) => seen.length > 1)).toBe(true);
    const cases = moves.flatMap((move) => move.cases ?? []);
    expect(
      new Set(cases.map(({ cells, heights, fits }) => `${cells.length} ${heights.length} ${fits}`)),
    ).toEqual(new Set(['6 6 true', '6 6 false']));
  });
});

describe("from a player's position", () => {
  const puzzle = libraryPuzzle(900);
  const { grid: solution } = solve(puzzle);
  const entries = solution.map((values, row) => values.map((value) => (row === 1 ? value : 0)));

  test('it fills only the open cells, and uses the notes', () => {
    const candidates = solution.map((values) => values.map((value) => [value, (value % 5) + 1]));
    const before = structuredClone({ entries, candidates });
    const [bare, noted] = [{ entries }, { entries, candidates }].map((from) => {
      const { moves } = walkthrough(puzzle, from);
      expect(replayMoves(puzzle, moves, from)).toEqual(solution);
      return moves;
    });
    expect(wordsIn(noted)).toBeLessThan(wordsIn(bare));
    expect({ entries, candidates }).toEqual(before);
  });

  test('a mistake comes first', () => {
    const wrong = emptyGrid(5).with(2, [0, 0, (solution[2][2] % 5) + 1, 0, 0]);
    const result = walkthrough(puzzle, { entries: wrong });
    expect(result).toMatchObject({ status: 'mistake', cells: [{ row: 2, col: 2 }], moves: [] });
    expect(walkthroughText(result)).toMatch(/^The answer in r3c3 is wrong\./);
  });

  test('a full grid needs no move', () => {
    expect(walkthrough(puzzle, { entries: solution })).toEqual({
      status: 'solved',
      moves: [],
      grid: solution,
    });
  });
});

test('the plain style calls cells by letters, in order, and leaves no notes', () => {
  for (const { text, letters = [], remove } of walkthrough(libraryPuzzle(900), { style: 'plain' }).moves) {
    const named = [...new Set(text.match(/\b(?!A building|A clue)[A-Z]\b/g))];
    expect(letters.slice(0, named.length).map(({ letter }) => letter)).toEqual(named);
    expect([text.match(/r\dc\d|candidate/), remove]).toEqual([null, []]);
  }
});

test('no order of a line is offered that a cell written earlier rules out', () => {
  for (const number of [787, 900]) {
    const written: Move['place'] = [];
    for (const { cases = [], place } of walkthrough(libraryPuzzle(number)).moves) {
      const offered = cases
        .filter(({ fits }) => fits)
        .flatMap(({ cells, heights }) => cells.map((cell, at) => ({ ...cell, value: heights[at] })));
      const clashes = offered.filter((mark) =>
        written.some(
          ({ row, col, value }) => value === mark.value && (row === mark.row) !== (col === mark.col),
        ),
      );
      expect(clashes).toEqual([]);
      written.push(...place);
    }
  }
});

test('the numbers of boxes are explained once, before the first', () => {
  const { puzzle } = uniquePuzzle({ size: 6, box: [3, 2] }, 0, new Random('boxes'));
  const text = walkthrough(puzzle)
    .moves.map((move) => move.text)
    .join(' ');
  expect(text.match(/Boxes are numbered|box \d/gi)?.slice(0, 2)).toEqual([
    'Boxes are numbered',
    expect.stringMatching(/box \d/i),
  ]);
  expect(text.match(/Boxes are numbered/g)).toHaveLength(1);
});

test('out of budget is unknown, and a wrong option is refused', () => {
  expect(walkthrough(libraryPuzzle(1500), { timeoutMs: 0 }).status).toBe('unknown');
  expect(() => walkthrough({ size: 4 }, { style: 'kids' })).toThrow(
    'style is "kids", but must be standard or plain',
  );
});

test('the terminal text fits its width, and Markdown picks out the key moves', () => {
  const puzzle = libraryPuzzle(900);
  const result = walkthrough(puzzle);
  expect(
    walkthroughText(result, { width: 50 })
      .split('\n')
      .filter((line) => line.length > 50),
  ).toEqual([]);
  expect(walkthroughMarkdown(puzzle, result)).toMatch(/^\d+\. \*\*Key move\.\*\* /m);
});
