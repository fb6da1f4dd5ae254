// Logic raises a code with its facts, and a catalogue words it. Each part of the library has a catalogue of its
// own, so that a bundle carries only the sentences that it can need.
import { BudgetError, type Coded, type Message, PuzzleError } from '../data/errors.ts';

/** For each code, the sentence that tells its facts. */
export type Catalogue = Record<string, (facts: never) => string>;

export type FactsOf<Words extends Catalogue, Code extends keyof Words> = Parameters<Words[Code]>[0];

/** A front end's own words for some codes of a catalogue, as when it advises one of its flags or controls. */
export type Rewording<Words extends Catalogue> = {
  [Code in keyof Words]?: (facts: FactsOf<Words, Code>) => string;
};

type Maker<Words extends Catalogue, Made> = <Code extends keyof Words & string>(
  code: Code,
  ...facts: Parameters<Words[Code]>
) => Made;

export function messagesOf<Words extends Catalogue>(words: Words): Maker<Words, Message> {
  return (code, ...[facts]) => ({ code, facts: facts ?? {}, text: words[code](facts as never) });
}

export function errorsOf<Words extends Catalogue>(words: Words): Maker<Words, PuzzleError> {
  return (code, ...[facts]) => new PuzzleError(words[code](facts as never), { code, facts });
}

export function budgetErrorsOf<Words extends Catalogue>(words: Words): Maker<Words, BudgetError> {
  return (code, ...[facts]) => new BudgetError(words[code](facts as never), { code, facts });
}

/** The message in these words, if they have its code. */
export function reworded(words: Partial<Catalogue>, { code, facts }: Coded): string | undefined {
  return Object.hasOwn(words, code) ? words[code]?.(facts as never) : undefined;
}
