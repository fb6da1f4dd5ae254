import { expect, test } from 'vitest';
import { compile } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { countBoard } from '../../src/solve/count.ts';
import { listShares } from '../../src/solve/parts/shares.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

function countByShares(puzzle, wanted) {
  const board = compile(puzzle);
  return [...listShares(board, wanted, new Budget())]
    .flat()
    .reduce((sum, { candidates, weight }) => sum + weight * countBoard({ ...board, candidates }).count, 0n);
}

test.for(smallVariants.filter(({ size }) => size <= 4))('the shares of %j add up to the whole', (rules) => {
  const random = new Random(`shares ${JSON.stringify(rules)}`);
  for (const puzzle of [rules, randomPuzzle(rules, random), randomPuzzle(rules, random)]) {
    const whole = BigInt([...referenceSolutions(puzzle)].length);
    for (const wanted of [1, 2, 30]) expect(countByShares(puzzle, wanted)).toBe(whole);
  }
});

test.for([1, 3, 128])('%i or more shares give the known totals of size 6', (wanted) => {
  expect(countByShares({ size: 6 }, wanted)).toBe(812_851_200n);
  expect(countByShares({ size: 6, box: [3, 2] }, wanted)).toBe(28_200_960n);
});
