// The longest waits for `rate` and `explain`: large boards that need many chains.
import { readCorpus } from '../../test/support/corpus.ts';
import { millisecondsOf, type Suite, type Timing } from '../harness.ts';
import { type Library, libraries } from '../libraries.ts';

/** A call is stopped after this long, which makes its ratio a bound. */
const LIMIT_MS = 10_000;

export const suite: Suite = function* () {
  for (const question of ['rate', 'explain'] as const) {
    for (const puzzle of readCorpus('slow-to-explain')) {
      const time = (asked: Library): Timing => {
        let capped = false;
        const mean = millisecondsOf(() => {
          capped = asked[question](puzzle, { timeoutMs: LIMIT_MS }).status !== 'solved';
        });
        return { mean, capped };
      };
      const [ours, release] = libraries.map(time);
      const { size, sums } = puzzle;
      yield {
        work: `\`${question}\`, slow-to-explain ${size}×${size}${sums ? ' with sums' : ''}`,
        ours,
        release,
      };
    }
  }
};
