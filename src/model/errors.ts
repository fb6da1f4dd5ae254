/** Input that is not a puzzle, or an option that makes no sense. The message names the place and the cause. */
export class PuzzleError extends Error {
  override readonly name: string = 'PuzzleError';
}

/** `timeoutMs` or `maxNodes` ran out before there was an answer. */
export class BudgetError extends Error {
  override readonly name: string = 'BudgetError';
}
