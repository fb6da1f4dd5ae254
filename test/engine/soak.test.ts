import { describe, expect, it } from 'vitest';
import { randomCase } from '../../scripts/soak/cases.ts';
import { compare } from '../../scripts/soak/compare.ts';
import { ENGINES, type Engines } from '../../scripts/soak/engines.ts';
import { Random } from '../../src/model/random.ts';
import { referenceSolutions } from '../support/reference.ts';

describe('the soak', () => {
  it('finds no fault in its first puzzles', () => {
    for (let number = 0; number < 50; number++) {
      const drawn = randomCase(new Random(`soak ${number}`));
      expect(compare(drawn, ENGINES).faults, JSON.stringify(drawn)).toEqual([]);
    }
  });

  const puzzle = { size: 3, left: [3, 0, 0] };
  const [first, second] = referenceSolutions(puzzle);
  const faultsWith = ({ listers, counters }: Partial<Engines>) =>
    compare(
      { puzzle, isSolvable: true },
      { listers: { ...ENGINES.listers, ...listers }, counters: { ...ENGINES.counters, ...counters } },
    ).faults.join();

  it.each([
    ['a wrong grid', [first, second.toReversed()], /bad gives a wrong grid/],
    ['a repeat', [first, first], /bad repeats/],
    ['a lost solution', [first], /counts are.*bad 1/],
  ])('notices %s', (_, grids, fault) => {
    expect(faultsWith({ listers: { bad: () => grids } })).toMatch(fault);
  });

  it('notices a wrong count and a crash', () => {
    expect(faultsWith({ counters: { bad: () => 3n } })).toMatch(/counts are.*bad 3/);
    expect(faultsWith({ counters: { bad: () => BigInt(0.5) } })).toMatch(/bad throws RangeError/);
  });
});
