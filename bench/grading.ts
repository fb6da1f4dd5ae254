// The teaching suite's rows on Sudoku patterns, and on how well scores agree with other people's.
import { explain } from '../src/solve/explain.ts';
import { rate } from '../src/solve/rate.ts';
import { readCorpus } from '../test/support/corpus.ts';
import type { Figure } from './harness.ts';
import { rankCorrelation } from './statistics.ts';

const CORRELATIONS = ['sudoku-player-rated', 'sudoku-explainer-rated'];

function withoutAssumption(): Figure {
  const puzzles = readCorpus('sudoku-explainer-rated').filter(
    ({ rating = 0 }) => rating >= 4 && rating <= 7.5,
  );
  const plain = puzzles.filter((puzzle) => explain(puzzle).steps.every(({ assume }) => !assume));
  const work = 'sudoku-explainer-rated, 4.0 to 7.5, explained with no assumption';
  return { work, value: (100 * plain.length) / puzzles.length, unit: '%' };
}

/** The score's weights were chosen on the first, third, fifth… puzzle of each set. */
function* correlations(): Generator<Figure> {
  for (const name of CORRELATIONS) {
    const pairs = readCorpus(name).map(
      (puzzle) => [rate(puzzle).score, puzzle.rating ?? puzzle.difficulty ?? 0] as const,
    );
    yield {
      work: `Rank correlation of the score with ${name}`,
      value: rankCorrelation(pairs),
      unit: '',
    };
    const heldOut = pairs.filter((_, at) => at % 2 === 1);
    yield {
      work: 'The same, on the half that no weight was chosen on',
      value: rankCorrelation(heldOut),
      unit: '',
    };
  }
}

/** The least by which the mean score rises from one of Towers' grades to the next. */
function* rises(): Generator<Figure> {
  const towers = readCorpus('towers');
  for (const size of new Set(towers.map((puzzle) => puzzle.size))) {
    const means = [...'ehxu'].flatMap((grade) => {
      const scores = towers.flatMap((puzzle) =>
        puzzle.size === size && puzzle.grade === grade ? rate(puzzle).score : [],
      );
      return scores.length > 0 ? Math.round(scores.reduce((sum, score) => sum + score) / scores.length) : [];
    });
    const value = Math.min(...means.slice(1).map((mean, at) => mean - means[at]));
    yield {
      work: `Least rise of the mean score over Towers' grades, ${size}×${size} (${means.join(', ')})`,
      value,
      unit: '',
    };
  }
}

export function* gradingRows(): Generator<Figure> {
  yield withoutAssumption();
  yield* correlations();
  yield* rises();
}
