import { BudgetError, type CodedOptions } from '../data/errors.ts';
import type { Level } from '../data/puzzle.ts';
import { errorsOf, type FactsOf, messagesOf } from '../language/catalogue.ts';
import { GENERATE_ERRORS, GENERATE_FAILURES } from '../language/en/errors/generating.ts';

/** The options are allowed, but no puzzle that meets them was found within the attempts or the time. */
export class GenerationError extends BudgetError {
  /** The levels of the puzzles that were found instead, easiest first. */
  readonly levelsFound: Level[];

  constructor(message: string, levelsFound: Level[], options?: CodedOptions) {
    super(message, options);
    this.levelsFound = levelsFound;
  }
}

export const generateError = errorsOf(GENERATE_ERRORS);

type Failures = typeof GENERATE_FAILURES;

export function failure<Code extends keyof Failures>(
  code: Code,
  facts: FactsOf<Failures, Code>,
): GenerationError {
  const { text } = messagesOf(GENERATE_FAILURES)(code, ...([facts] as Parameters<Failures[Code]>));
  return new GenerationError(text, 'levels' in facts ? facts.levels : [], { code, facts });
}
