import type { Puzzle } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { largePuzzle } from './large-puzzles.ts';
import { spoiled } from './random-puzzles.ts';

const RULES: Puzzle = { size: 9, box: [3, 3] };

/** Plain 9×9 Sudokus, every other one spoiled. */
export function sudokus(seed: string, count: number, leastPercent: number): Puzzle[] {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, at) => {
    const whole = largePuzzle(
      RULES,
      { cluePercent: 0, givenPercent: leastPercent + random.below(20) },
      random,
    );
    return { ...RULES, givens: (at % 2 ? spoiled(whole, random) : whole).givens };
  });
}
