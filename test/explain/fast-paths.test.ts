import { expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { deduce } from '../../src/explain/closure.ts';
import { EasyClosure, suitsEasyClosure } from '../../src/explain/easy-closure.ts';
import { analyseLine, countFillings } from '../../src/explain/line/analysis.ts';
import { Drafter } from '../../src/generate/full-draft.ts';
import { planOf } from '../../src/generate/options.ts';
import { thin } from '../../src/generate/thin.ts';
import { thinToEasy } from '../../src/generate/thin-easy.ts';
import { compile } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { isClue, itemsOfSolution, listItems, withItems } from '../../src/model/items.ts';
import { Random } from '../../src/model/random.ts';
import { randomSolution } from '../support/random-puzzles.ts';

const PLAIN: Puzzle[] = [2, 3, 4, 5, 6, 7, 9].map((size) => ({ size }));

test.each<Puzzle>([...PLAIN, { size: 6, box: [3, 2] }])(
  'the easy closure agrees with the finders: %j',
  (rules) => {
    const random = new Random(JSON.stringify(rules));
    for (let round = 0; round < 60; round++) {
      const [clueShare, givenShare] = [random.below(120), random.below(35)];
      const items = random
        .shuffled(itemsOfSolution(rules, randomSolution(rules, random)))
        .filter((item) => random.below(100) < (isClue(item) ? clueShare : givenShare));
      const closure = new EasyClosure(compile(rules));
      for (const item of items) {
        closure.add(item);
        if (round % 2) closure.solves();
      }
      const { status, candidates } = deduce(compile(withItems(rules, items)), 'easy');
      expect([closure.solves(), String(closure.masks)]).toEqual([status === 'solved', String(candidates)]);
    }
  },
);

test('it declines the rules that it does not know', () => {
  const others: Partial<Puzzle>[] = [{ parks: 1 }, { sums: true }, { diagonals: true }, { singleLine: true }];
  expect(others.filter((rule) => suitsEasyClosure(compile({ size: 5, ...rule })))).toEqual([]);
});

test.each(['none', 'half-turn'] as const)(
  'thinning by halves keeps what thinning in turn does: %s',
  (symmetry) => {
    const random = new Random(symmetry);
    for (const rules of PLAIN) {
      const full = new Drafter(planOf({ ...rules, symmetry }), rules, random).full(
        randomSolution(rules, random),
      );
      const { puzzle } = thin(full, {
        allows: (draft) => deduce(compile(draft), 'easy').status === 'solved',
      });
      expect(listItems(thinToEasy(full, new Budget()) as Puzzle)).toEqual(listItems(puzzle));
    }
  },
);

function fillingsOf(masks: readonly number[], taken = 0): number[][] {
  if (masks.length === 0) return [[]];
  return [...Array(32).keys()]
    .filter((rank) => ((masks[0] & ~taken) >>> rank) & 1)
    .flatMap((rank) => fillingsOf(masks.slice(1), taken | (1 << rank)).map((rest) => [rank, ...rest]));
}

test.each([false, true])('a wide line keeps just the candidates of its fillings; sums: %s', (sums) => {
  const random = new Random(String(sums));
  const totalOf = (ranks: number[]) =>
    ranks
      .filter((rank, at) => rank > Math.max(-1, ...ranks.slice(0, at)))
      .reduce((total, rank) => total + (sums ? rank + 1 : 1), 0);
  const counts: number[] = [];
  for (let round = 0; round < 24; round++) {
    const size = 10 + random.below(3);
    const truth = random.shuffled([...Array(size).keys()]);
    const [front, back] = [round % 3 ? totalOf(truth) : 0, round % 3 === 1 ? 0 : totalOf(truth.toReversed())];
    const side = (clue: number) => truth.map((_, row) => (row ? 0 : clue));
    const board = compile({ size, sums, left: side(front), right: side(back) });
    const some = () => [0, 1, 2].reduce((mask) => mask | (1 << random.below(size)), 0);
    const widest = truth.map((rank) => (1 << rank) | some());
    const all = fillingsOf(widest).filter(
      (ranks) => (!front || totalOf(ranks) === front) && (!back || totalOf(ranks.toReversed()) === back),
    );
    // The same line is asked again and again, so that it has fillings to remember and to forget.
    for (let turn = 0; turn < 30; turn++) {
      const masks = widest.map((mask) =>
        random.below(30) < turn ? mask & ~(1 << random.below(size)) : mask,
      );
      const left = all.filter((ranks) => ranks.every((rank, at) => (masks[at] >> rank) & 1));
      const { count, support } = analyseLine(board, board.lines[0], masks);
      expect([Math.min(count, 9), ...support.slice(0, size)]).toEqual([
        Math.min(left.length, 9),
        ...masks.map((_, at) => left.reduce((used, ranks) => used | (1 << ranks[at]), 0)),
      ]);
      expect(countFillings(board, board.lines[0], masks)).toBe(left.length);
      counts.push(Math.min(left.length, 9));
    }
  }
  expect(counts).toEqual(expect.arrayContaining([0, 1, 8, 9]));
});
