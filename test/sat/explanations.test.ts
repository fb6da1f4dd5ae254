// Every learned clause is built from explanations, so each must hold on its own.
import { expect, test } from 'vitest';
import { portableFillings } from '../../src/engine/portable/search.ts';
import { hasAtMostOneBit, listBits } from '../../src/model/bits.ts';
import { type Board, compile } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { Causes } from '../../src/sat/causes.ts';
import { Propagators } from '../../src/sat/propagators/propagators.ts';
import { Sight } from '../../src/sat/propagators/sight.ts';
import { PortableRecords } from '../../src/sat/records/portable.ts';
import { GUESS, NONE, propagatorOf, Trail } from '../../src/sat/trail.ts';
import { largePuzzle } from '../support/large-puzzles.ts';

/** Removes candidates at random until the board is full or a rule fails. False for a failure. */
function wander(trail: Trail, rules: Propagators, random: Random): boolean {
  while (rules.propagate()) {
    const open = [...trail.candidates.keys()].filter((cell) => !hasAtMostOneBit(trail.candidates[cell]));
    if (open.length === 0) return true;
    const cell = random.pick(open);
    trail.guess(cell, ~(1 << random.pick(listBits(trail.candidates[cell]))));
  }
  return false;
}

function isSound(board: Board, trail: Trail, rules: Propagators, { reason, cell, lost, time }): boolean {
  const causes = new Causes(trail);
  const allowed = rules.explain(reason, cell, lost, time, causes);
  const candidates = [...trail.rootCandidates];
  for (let at = 0; at < causes.length; at++) {
    if (trail.candidatesBefore(causes.cells[at], time) & causes.ranks[at]) return false;
    candidates[causes.cells[at]] &= ~causes.ranks[at];
  }
  if (cell !== NONE) candidates[cell] &= ~allowed;
  const [counterexample] = portableFillings({ ...board, candidates }, new Budget());
  return (allowed & lost) === 0 && !counterexample;
}

test.each([
  { size: 6 },
  { size: 6, parks: 1 },
  { size: 6, parks: 2 },
  { size: 6, sums: true },
  { size: 6, sums: true, parks: 2 },
  { size: 6, box: [3, 2], diagonals: true },
])('on %j, the causes of a deduction came before it and leave no exception', (variant) => {
  const random = new Random(JSON.stringify(variant));
  const steps = Array.from({ length: 12 }).flatMap(() => {
    const board = compile(largePuzzle(variant, { cluePercent: 30, givenPercent: 0 }, random));
    const trail = new Trail(board);
    const rules = new Propagators(board, trail);
    const isFull = wander(trail, rules, random);
    const deductions = Array.from({ length: trail.length }, (_, time) => ({
      reason: trail.reasonAt[time],
      cell: trail.cellAt[time],
      lost: trail.lostAt[time],
      time,
    })).filter(({ reason, time }) => trail.levelAt[time] > 0 && propagatorOf(reason) !== GUESS);
    const { failedReason: reason, failedCell: cell, length: time } = trail;
    if (!isFull) deductions.push({ reason, cell, lost: trail.candidates[cell] ?? 0, time });
    return deductions.map((deduction) => ({
      ...deduction,
      isSound: isSound(board, trail, rules, deduction),
    }));
  });
  expect(steps.length).toBeGreaterThan(100);
  expect(steps.filter((step) => !step.isSound)).toEqual([]);
});

test('a clue that is not woken has nothing to say', () => {
  const random = new Random('asleep');
  let compared = 0;
  for (let round = 0; round < 40; round++) {
    const rules = { size: 9, parks: round % 3 };
    const board = compile(largePuzzle(rules, { cluePercent: 100, givenPercent: 20 }, random));
    const trail = new Trail(board);
    for (const [cell, ranks] of board.candidates.entries()) trail.narrow(cell, ranks, GUESS);
    const propagators = new Propagators(board, trail);
    const sight = new Sight(board, trail, new PortableRecords());
    while (propagators.propagate()) {
      const { length } = trail;
      expect(sight.clues.every((clue, view) => clue === 0 || sight.filterByCell(view))).toBe(true);
      expect(trail.length).toBe(length);
      compared++;
      const open = [...trail.candidates.keys()].filter((cell) => !hasAtMostOneBit(trail.candidates[cell]));
      if (open.length === 0) break;
      const cell = random.pick(open);
      trail.guess(cell, ~(1 << random.pick(listBits(trail.candidates[cell]))));
    }
  }
  expect(compared).toBeGreaterThan(200);
});
