import { expect, test } from 'vitest';
import { PuzzleError } from '../../src/data/errors.ts';
import { Random } from '../../src/model/random.ts';
import { readBackup, writeBackup } from '../../src/play/backup.ts';
import { dailyNumber } from '../../src/play/daily.ts';
import { positionOf, seek, toggleCheckpoint } from '../../src/play/game.ts';
import { answer, note } from '../../src/play/moves.ts';
import { bestTime, betterResult, clockText, readResult } from '../../src/play/results.ts';
import { idOf, readSave, writeSave } from '../../src/play/save.ts';
import { at, CLASSIC, PUZZLE, played } from './example.ts';

const game = played(
  PUZZLE,
  (now) => note(now, at(0, 1, 4), CLASSIC),
  (now) => answer(now, at(0, 0, 1), CLASSIC),
  (now) => answer(now, at(3, 3, 3), CLASSIC),
);
const save = {
  ...toggleCheckpoint(seek(game, 2)),
  number: 7,
  level: 'easy',
  score: 3,
  assists: 1,
  playedAt: 99,
} as const;
const result = (seconds, assists) =>
  ({ version: 2, kind: { size: 4, rules: [], isClued: true }, seconds, assists, solvedAt: 5 }) as const;

test('a save reads back equal', () => {
  expect(readSave(writeSave(save))).toEqual({ save, intact: true });
});

test('version 1 stays readable, and ids stay the same', () => {
  const text =
    '{"version":1,"puzzle":{"size":2,"top":[1,0]},"cursor":2}\n["edit",[0,0,2]]\n["hint",[1,1,0,1,2]]';
  const read = readSave(text).save;
  expect(positionOf(read)).toMatchObject({
    grid: [
      [2, 0],
      [0, 0],
    ],
    notes: [
      [[], []],
      [[], [1, 2]],
    ],
  });
  expect(idOf(read)).toMatchInlineSnapshot(`"p1sc6aw1-xli0vg"`);
  expect(readSave(text.replace('"version":1', '"version":2'))).toBeUndefined();
});

test('a save that is cut off keeps every whole move, and says that it was cut', () => {
  const text = writeSave(save);
  for (let length = text.indexOf('\n'); length < text.length; length++) {
    const read = readSave(text.slice(0, length));
    const whole = text.slice(0, length + 1).split('\n').length - 2;
    expect([read.save.moves, read.intact]).toEqual([save.moves.slice(0, whole), false]);
  }
});

test('a save with any one character changed is refused or can be replayed', () => {
  const text = writeSave(save);
  const random = new Random('damage');
  for (let index = 0; index < text.length; index++) {
    const read = readSave(text.slice(0, index) + random.pick([...'09-"[x\n']) + text.slice(index + 1));
    if (read) expect(Math.max(...positionOf(read.save).grid.flat())).toBeLessThanOrEqual(4);
  }
});

test('a backup reads back, skips what is damaged, and refuses other files', () => {
  const backup = {
    games: [{ save, seconds: 12 }],
    results: new Map([['7', result(30, 0)]]),
    help: new Map([['9', 2]]),
  };
  const text = writeBackup(backup);
  expect(readBackup(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual({ ...backup, damaged: 0, partial: 0 });
  expect(readBackup(text.replace('"kind"', '"kin"'))).toEqual({
    ...backup,
    results: new Map(),
    damaged: 1,
    partial: 0,
  });
  for (const time of ['"seconds": "12s"', '"seconds": -1', '"seconds": 1e999', '"secnds": 12'])
    expect(readBackup(text.replace('"seconds": 12', time))).toMatchObject({
      games: [{ save, seconds: 0 }],
      partial: 1,
    });
  expect(readBackup(text.replace(/\](\\n)?",/, '",'))).toMatchObject({
    games: [{ seconds: 12 }],
    partial: 1,
  });
  for (const other of ['', '[]', JSON.stringify(PUZZLE), text.slice(0, -9)])
    expect(() => readBackup(other)).toThrow(PuzzleError);
  expect(() => readBackup(text.replace('"version": 2', '"version": 3'))).toThrow(/newer release/);
});

test.each([
  ['6×6', 6, [], true],
  ['5×5 single line', 5, ['singleLine'], true],
  ['9×9 Sudoku, diagonals', 9, ['boxes', 'diagonals'], false],
  ['12×12 Skyscraper Sudoku, parks, sums', 12, ['parks', 'boxes', 'sums'], true],
])('a version 1 result for %s gets a kind without words', (kind, size, rules, isClued) => {
  expect(readResult({ ...result(30, 0), version: 1, kind })).toEqual({
    ...result(30, 0),
    kind: { size, rules, isClued },
  });
});

test('an unaided result beats a faster one with help', () => {
  expect(betterResult(result(90, 0), result(10, 1))).toEqual(result(90, 0));
  expect(betterResult(result(90, 0), result(80, 0))).toEqual(result(80, 0));
  expect([bestTime([result(10, 1), result(90, 0)]), bestTime([result(10, 1)])]).toEqual([90, undefined]);
  expect([5, 750, 3723].map(clockText)).toEqual(['0:05', '12:30', '1:02:03']);
});

test('the daily puzzle holds all day, and is a 4×4 on Mondays', () => {
  expect(dailyNumber(new Date(2027, 0, 4, 0, 1))).toBe(dailyNumber(new Date(2027, 0, 4, 23, 59)));
  const mondays = new Set(
    Array.from({ length: 500 }, (_, week) => dailyNumber(new Date(2027, 0, 4 + 7 * week))),
  );
  expect([mondays.size, Math.min(...mondays), Math.max(...mondays)]).toEqual([500, 1, 500]);
});
