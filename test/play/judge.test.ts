import { expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { Random } from '../../src/model/random.ts';
import { largestClue } from '../../src/model/rules.ts';
import { readingsOf } from '../../src/model/sight.ts';
import { newGame, playableCells, positionOf } from '../../src/play/game.ts';
import { clueState } from '../../src/play/judge.ts';
import { answer, correct, note } from '../../src/play/moves.ts';
import { review } from '../../src/play/review.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';
import { at, CLASSIC, KEYPAD, PUZZLE, played } from './example.ts';

function orders(values: number[]): number[][] {
  if (values.length === 0) return [[]];
  return values.flatMap((first, index) => orders(values.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

test.each<[Puzzle, number[]]>([
  [{ size: 5 }, [1, 2, 3, 4, 5]],
  [{ size: 5, sums: true }, [1, 2, 3, 4, 5]],
  [{ size: 5, clueKind: 'mixed' }, [1, 2, 3, 4, 5]],
  [{ size: 5, clueKind: 'hidden', parks: 1 }, [-1, 1, 2, 3, 4]],
  [{ size: 5, parks: 2 }, [-1, -1, 1, 2, 3]],
])('on %j a clue is never called broken or met too soon', (puzzle, values) => {
  for (const line of orders(values)) {
    for (let filled = 0; filled <= line.length; filled++) {
      const strip = line.map((value, index) => (index < filled ? value : 0));
      for (let clue = 1; clue <= largestClue(puzzle); clue++) {
        const truth = readingsOf(line, puzzle).includes(clue) ? 'met' : 'broken';
        expect(filled === line.length ? [truth] : [truth, 'open']).toContain(clueState(puzzle, strip, clue));
      }
    }
  }
});

test('a clue is judged as soon as the cells next to it settle it', () => {
  expect(clueState(PUZZLE, [2, 4, 0, 0], 2)).toBe('met');
  expect(clueState(PUZZLE, [1, 2, 0, 0], 2)).toBe('broken');
  expect(clueState(PUZZLE, [3, 0, 0, 0], 3)).toBe('broken');
  expect(clueState({ size: 4, clueKind: 'mixed' }, [3, 0, 0, 0], 3)).toBe('met');
  expect(clueState({ size: 4, clueKind: 'hidden' }, [2, 1, 0, 0], 1)).toBe('met');
  expect(clueState({ size: 4, clueKind: 'hidden' }, [2, 0, 0, 0], 2)).toBe('broken');
});

test('a review finds a wrong answer and a deleted right candidate, and correcting mends both', () => {
  const game = played(
    PUZZLE,
    (now) => answer(now, at(0, 0, 2), CLASSIC),
    (now) => note(now, at(1, 1, 3), CLASSIC),
    (now) => note(now, at(2, 2, 4), CLASSIC),
  );
  const found = review(positionOf(game));
  expect(found).toMatchObject({ wrong: [{ row: 0, col: 0 }], right: [at(0, 0, 1), at(1, 1, 3)] });
  const mended = positionOf(played(game, (now) => correct(now, found)));
  expect(review(mended)).toMatchObject({ right: [] });
  expect(mended.notes[2][2]).toEqual([1, 2, 3]);
});

test('in every variant, progress towards any of the solutions is no mistake', () => {
  const random = new Random('review');
  for (const rules of smallVariants.filter(({ size }) => size <= 5)) {
    for (let round = 0; round < 4; round++) {
      const puzzle = randomPuzzle(rules, random);
      const solutions = [...referenceSolutions(puzzle)];
      if (solutions.length === 0) {
        expect(review(positionOf(newGame(puzzle))).status).toBe('unsolvable');
        continue;
      }
      const aim = random.pick(solutions);
      const moves = playableCells(puzzle).map(
        ({ row, col }) =>
          (now) =>
            (random.below(2) ? answer : note)(now, at(row, col, aim[row][col]), KEYPAD),
      );
      expect(review(positionOf(played(puzzle, ...moves)))).toMatchObject({ status: 'solved', right: [] });
    }
  }
});
