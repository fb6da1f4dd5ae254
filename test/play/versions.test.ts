import { expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { seek } from '../../src/play/game.ts';
import { answer, followSteps, note, reveal } from '../../src/play/moves.ts';
import { hasOwnMoves } from '../../src/play/save.ts';
import { mergeVersions } from '../../src/play/versions.ts';
import { at, CLASSIC, PUZZLE, played, SOLUTION } from './example.ts';

const fill = (col) => (now) => answer(now, at(0, col, col + 1), CLASSIC);
const giveUp = (now) => reveal(now, SOLUTION);
const timed = (game, playedAt = 0, seconds = 10) => ({ save: { ...game, assists: 0, playedAt }, seconds });

test('the further game wins, whatever the clocks say', () => {
  const behind = timed(played(PUZZLE, fill(0)), 9999, 70);
  const ahead = timed(played(PUZZLE, fill(0), fill(1)), 1, 50);
  expect(mergeVersions([behind], ahead)).toEqual({
    effect: 'further',
    versions: [{ ...ahead, seconds: 70 }],
  });
  expect(mergeVersions([ahead], behind)).toEqual({ effect: 'known', versions: [ahead] });
  expect(mergeVersions([timed(seek(ahead.save, 0))], behind).versions[0].save).toMatchObject({
    cursor: 1,
    moves: ahead.save.moves,
  });
});

test('of two that diverge both stay, and the solution counts for nothing', () => {
  const own = timed(played(PUZZLE, fill(0), giveUp));
  const other = timed(played(PUZZLE, fill(1), fill(2)));
  expect(mergeVersions([own], other)).toEqual({ effect: 'diverged', versions: [other, own] });
});

test('in any order of imports every history is kept once, and importing again changes nothing', () => {
  const random = new Random('versions');
  const strike = () => (now) => note(now, at(0, random.below(2), 4), CLASSIC);
  const text = ({ save }) => save.moves.map((move) => JSON.stringify(move)).join();
  for (let round = 0; round < 100; round++) {
    const games = Array.from({ length: 5 }, () => {
      const game = played(PUZZLE, ...Array.from({ length: 1 + random.below(3) }, strike));
      return timed(seek(game, random.below(4)));
    });
    const versions = games.reduce((own, game) => mergeVersions(own, game).versions, []);
    for (const game of games) {
      expect(versions.some((kept) => text(kept).startsWith(text(game)))).toBe(true);
      expect(mergeVersions(versions, game).effect).toBe('known');
    }
    for (const one of versions)
      expect(versions.filter((kept) => text(kept).startsWith(text(one)))).toHaveLength(1);
  }
});

test('neither a practice puzzle that was only opened nor a solution is work', () => {
  const practice = { ...played(PUZZLE, (now) => followSteps(now, [])), technique: 'x-wing' };
  const games = [
    practice,
    played(PUZZLE, giveUp),
    played(practice, fill(0)),
    played(PUZZLE, fill(0), giveUp),
  ];
  expect(games.map(hasOwnMoves)).toEqual([false, false, true, true]);
});
