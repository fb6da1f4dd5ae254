import { describe, expect, test } from 'vitest';
import { emptyGrid, PARK } from '../../src/data/puzzle.ts';
import { lastCheckpoint, positionOf, seek, toggleCheckpoint } from '../../src/play/game.ts';
import { outcomeOf } from '../../src/play/judge.ts';
import {
  answer,
  erase,
  fillNotes,
  followStep,
  note,
  restart,
  reveal,
  shownCandidates,
} from '../../src/play/moves.ts';
import { at, CLASSIC, KEYPAD, PUZZLE, played, SOLUTION } from './example.ts';

const put =
  (row, col, value, style = KEYPAD) =>
  (now) =>
    answer(now, at(row, col, value), style);
const toggle =
  (row, col, value, style = KEYPAD) =>
  (now) =>
    note(now, at(row, col, value), style);
const candidates = (game, classic = true) => shownCandidates(positionOf(game), classic);

describe('classic candidates', () => {
  test('the last one left is the answer, and bringing one back reopens the cell', () => {
    const game = played(PUZZLE, ...[2, 3, 4].map((value) => toggle(0, 0, value, CLASSIC)));
    expect(positionOf(game).grid[0][0]).toBe(1);
    const reopened = played(game, (now) => note(now, at(0, 0, 3), CLASSIC, true));
    expect(played(game, toggle(0, 0, 3, CLASSIC), toggle(0, 0, 1, KEYPAD))).toBe(game);
    expect(positionOf(reopened).grid[0][0]).toBe(0);
    expect(candidates(reopened)[0][0]).toEqual([1, 3]);
  });

  test('an answer leaves other cells alone unless notes are tidied', () => {
    expect(candidates(played(PUZZLE, put(0, 0, 1, CLASSIC)))[0][1]).toEqual([1, 2, 3, 4]);
    const tidy = candidates(played(PUZZLE, put(0, 0, 1, { classic: true, tidy: true })));
    expect([tidy[0][3], tidy[3][0], tidy[1][1]]).toEqual([
      [2, 3, 4],
      [2, 3, 4],
      [1, 2, 3, 4],
    ]);
  });
});

describe('keypad notes', () => {
  test('cells start blank, and one note is not an answer', () => {
    const game = played(PUZZLE, toggle(0, 0, 2));
    expect(candidates(game, false)[0].slice(0, 2)).toEqual([[2], []]);
    expect(positionOf(game).grid).toEqual(emptyGrid(4));
  });

  test('erasing takes the answer first, then the notes under it', () => {
    const clear = (now) => erase(now, at(0, 0, 0));
    const game = played(PUZZLE, toggle(0, 0, 2), toggle(0, 0, 1), put(0, 0, 1), clear);
    expect(candidates(game, false)[0][0]).toEqual([1, 2]);
    expect(candidates(played(game, clear), false)[0][0]).toEqual([]);
  });

  test('tidying follows boxes, and waits for the last park', () => {
    const boxed = played({ size: 4, box: [2, 2] }, fillNotes, put(0, 0, 1));
    expect(candidates(boxed, false)[1][1]).toEqual([2, 3, 4]);
    const onePark = played({ size: 4, parks: 2 }, fillNotes, put(0, 0, PARK));
    expect(candidates(onePark, false)[0][3]).toEqual([PARK, 1, 2]);
    expect(candidates(played(onePark, put(0, 1, PARK)), false)[0][3]).toEqual([1, 2]);
  });

  test('a step that removes from a blank cell writes out what is left', () => {
    const game = played(PUZZLE, put(0, 0, 1), (now) =>
      followStep(now, { place: [], remove: [at(0, 1, 4)] }, KEYPAD),
    );
    expect(candidates(game, false)[0][1]).toEqual([2, 3]);
  });
});

test('givens and the lower rows of a single line cannot be played', () => {
  const givens = emptyGrid(4).with(0, [1, 0, 0, 0]);
  const game = played({ size: 4, givens, singleLine: true }, put(0, 0, 2), toggle(0, 0, 3), put(1, 1, 2));
  expect(game.moves).toEqual([]);
});

test('a new move drops the moves and checkpoints that were undone', () => {
  const flagged = toggleCheckpoint(played(PUZZLE, put(0, 0, 1)));
  const later = toggleCheckpoint(played(flagged, put(0, 1, 2), put(0, 2, 3)));
  expect(lastCheckpoint(later)).toBe(1);
  expect(positionOf(seek(seek(later, 1), 99)).grid[0]).toEqual([1, 2, 3, 0]);
  const branched = played(seek(later, 1), put(3, 3, 3));
  expect([branched.moves.length, branched.checkpoints]).toEqual([2, [1]]);
});

test('the solution and a restart can be undone, and a shown solution is not a solved one', () => {
  const started = played(PUZZLE, put(0, 0, 2));
  const shown = played(started, (now) => reveal(now, SOLUTION));
  expect([positionOf(shown).grid, outcomeOf(shown)]).toEqual([SOLUTION, 'revealed']);
  expect(positionOf(seek(shown, 1))).toEqual(positionOf(started));
  expect(positionOf(played(started, restart)).grid).toEqual(emptyGrid(4));
  const own = played(
    PUZZLE,
    ...SOLUTION.flatMap((values, row) => values.map((value, col) => put(row, col, value))),
  );
  expect([outcomeOf(seek(own, 15)), outcomeOf(own)]).toEqual(['open', 'solved']);
});
