import { describe, expect, test } from 'vitest';
import { listBits, lowBits } from '../../src/model/bits.ts';
import { Random } from '../../src/model/random.ts';
import { vectorRecords } from '../../src/sat/records/fastest.ts';
import { PortableRecords, type Records } from '../../src/sat/records/portable.ts';

function scoreOf(picks: number[], firstWeight: number, parks: number): number {
  let record = parks > 0 ? 0 : -1;
  let score = 0;
  for (const [step, pick] of picks.entries()) {
    if (pick > record) score += Math.max(1, firstWeight - step);
    record = Math.max(record, pick);
  }
  return score;
}

/** A sequence that meets the clue, hidden among other options. */
function randomSweep(steps: number, random: Random) {
  const parks = random.below(2) * random.below(steps);
  const firstWeight = parks === 0 && random.below(2) ? steps : 1;
  const numbers = [...Array(steps).keys()].map((at) => Math.max(0, at - Math.max(0, parks - 1)));
  const picks = random.below(8) ? random.shuffled(numbers) : numbers;
  const all = lowBits(numbers[steps - 1] + 1);
  const options = picks.map((pick) => (1 << pick) | (random.next() & random.next() & all));
  return { parks, firstWeight, picks, options, all, clue: scoreOf(picks, firstWeight, parks) };
}

function fittingOf(records: Records, sweep: ReturnType<typeof randomSweep>, spare: number): number[] {
  const steps = sweep.options.length;
  records.options.set(sweep.options);
  records.spare.fill(spare);
  records.sweep(steps, sweep.clue, sweep.all, sweep.firstWeight, sweep.parks);
  return [...records.fitting.subarray(0, steps)];
}

describe('the sweep over records', () => {
  const portable = new PortableRecords();

  test('keeps every pick of a sequence that meets the clue', () => {
    const random = new Random('sound');
    for (let round = 0; round < 1000; round++) {
      const sweep = randomSweep(1 + (round % 32), random);
      const fitting = fittingOf(portable, sweep, 0);
      expect(sweep.picks.filter((pick, step) => !listBits(fitting[step]).includes(pick))).toEqual([]);
    }
  });

  test('refuses a full sequence with any other score', () => {
    const random = new Random('complete');
    for (let round = 0; round < 1000; round++) {
      const sweep = randomSweep(2 + (round % 31), random);
      const options = sweep.picks.map((pick) => 1 << pick);
      const clue = sweep.clue + (sweep.clue > 1 ? -1 : 1);
      expect(fittingOf(portable, { ...sweep, options, clue }, 0)[0] & options[0]).toBe(0);
    }
  });

  test('is the same in WebAssembly and in TypeScript', () => {
    const vector = vectorRecords();
    if (!vector) throw new Error('the kernel did not load');
    const random = new Random('twins');
    for (let round = 0; round < 3000; round++) {
      const sweep = randomSweep(1 + (round % 32), random);
      sweep.clue = Math.max(1, sweep.clue - random.below(3));
      const spare = random.below(2) * (random.next() & sweep.all);
      expect(fittingOf(vector, sweep, spare), JSON.stringify(sweep)).toEqual(
        fittingOf(portable, sweep, spare),
      );
    }
  });
});
