// One process of the soak. It answers each batch that it is sent with a report.
import { Random } from '../../src/model/random.ts';
import { randomCase } from './cases.ts';
import { compare } from './compare.ts';
import { ENGINES, WITH_CADICAL } from './engines.ts';

export interface Batch {
  seed: string;
  /** The puzzles are numbered from `from` up to, but without, `to`. */
  from: number;
  to: number;
  /** One in so many goes to cadical too; 0 for none. */
  sample: number;
}

export interface Report {
  /** By engine, the number of puzzles. */
  answered: Record<string, number>;
  outOfBudget: Record<string, number>;
  grids: number;
  faults: string[];
}

function run({ seed, from, to, sample }: Batch): Report {
  const report: Report = { answered: {}, outOfBudget: {}, grids: 0, faults: [] };
  for (let number = from; number < to; number++) {
    const drawn = randomCase(new Random(`${seed} ${number}`));
    const outcome = compare(drawn, number % sample === 0 ? WITH_CADICAL : ENGINES);
    for (const key of ['answered', 'outOfBudget'] as const) {
      for (const name of outcome[key]) report[key][name] = (report[key][name] ?? 0) + 1;
    }
    report.grids += outcome.grids;
    if (outcome.faults.length > 0) {
      report.faults.push(
        [`Puzzle ${number}: ${JSON.stringify(drawn.puzzle)}`, ...outcome.faults].join('\n  '),
      );
    }
  }
  return report;
}

process.on('message', (batch: Batch) => process.send?.(run(batch)));
