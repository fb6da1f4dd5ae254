import { expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { newGame, playableCells, positionOf } from '../../src/play/game.ts';
import { breachesOf, clashesOf, judgeClues, outcomeOf } from '../../src/play/judge.ts';
import { answer, fillNotes } from '../../src/play/moves.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { combinedPuzzle } from '../support/random-rules.ts';
import { at, KEYPAD, played } from './example.ts';

const CAGED = {
  size: 4,
  cages: [
    {
      cells: [
        { row: 0, col: 0 },
        { row: 0, col: 1 },
        { row: 1, col: 1 },
      ],
      sum: 7,
    },
  ],
  parity: [
    [0, 0, 0, 2],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
};
const put = (row, col, value) => (now) => answer(now, at(row, col, value), KEYPAD);

test('automatic notes heed the markings', () => {
  const { notes } = positionOf(played(CAGED, fillNotes, put(0, 0, 1)));
  expect([notes[0][3], notes[1][1], notes[1][2]]).toEqual([
    [2, 4],
    [2, 3, 4],
    [1, 2, 3, 4],
  ]);
});

test('the filled cells of a broken marking are shown', () => {
  expect(breachesOf(positionOf(played(CAGED, put(0, 0, 4), put(0, 3, 2))))).toEqual([]);
  expect(breachesOf(positionOf(played(CAGED, put(0, 0, 2), put(1, 1, 2), put(0, 3, 3))))).toEqual([
    { row: 0, col: 3 },
    { row: 0, col: 0 },
    { row: 1, col: 1 },
  ]);
});

test('under any rules, the way to a solution breaks nothing and keeps the right notes', () => {
  const random = new Random('playing');
  for (let round = 0; round < 40; round++) {
    const rules = random.pick([
      { size: 4 },
      { size: 5, parks: 1 },
      { size: 4, box: [2, 2] },
      { size: 5, diagonals: true },
    ]);
    const solution = randomSolution(rules, random);
    const puzzle = combinedPuzzle(rules, solution, 10, random);
    let game = newGame(puzzle);
    for (const { row, col } of random.shuffled(playableCells(puzzle))) {
      game = played(game, fillNotes);
      expect(positionOf(game).notes[row][col]).toContain(solution[row][col]);
      game = played(game, put(row, col, solution[row][col]));
      const now = positionOf(game);
      expect([...breachesOf(now), ...clashesOf(now), ...judgeClues(now).broken]).toEqual([]);
    }
    expect([outcomeOf(game), judgeClues(positionOf(game)).open]).toEqual(['solved', []]);
  }
});
