/** What a message is about, as plain data: enough to word it again for another interface or language. */
export interface Coded {
  /** Stable across releases and languages, such as `clue-range`. */
  code: string;
  facts: object;
}

/** A warning or a remark. `text` is in English, unless a `lang` was given. */
export interface Message extends Coded {
  text: string;
}

export type CodedOptions = ErrorOptions & Partial<Coded>;

/** Input that is not a puzzle, or an option that makes no sense. The message names the place and the cause. */
export class PuzzleError extends Error implements Coded {
  override readonly name: string = 'PuzzleError';
  readonly code: string;
  readonly facts: object;

  constructor(message?: string, options?: CodedOptions) {
    super(message, options);
    this.code = options?.code ?? 'bad-input';
    this.facts = options?.facts ?? {};
  }
}

/** `timeoutMs` or `maxNodes` ran out before there was an answer. */
export class BudgetError extends Error implements Coded {
  override readonly name: string = 'BudgetError';
  readonly code: string;
  readonly facts: object;

  constructor(message?: string, options?: CodedOptions) {
    super(message, options);
    this.code = options?.code ?? 'out-of-budget';
    this.facts = options?.facts ?? {};
  }
}
