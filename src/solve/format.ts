import type { Message } from '../data/errors.ts';
import type { Grid, Puzzle } from '../data/puzzle.ts';
import { formatOf } from '../formats/list.ts';
import { type FormatName, formatNamed } from '../formats/names.ts';
import { doubtAbout, writePuzzle } from '../formats/write.ts';
import { linkWarning } from '../language/en/errors/links.ts';
import { describeError } from '../language/error-text.ts';
import { type LanguageOptions, languageOf } from '../language/languages.ts';
import type { SearchOptions } from '../model/budget.ts';
import { toDimacs } from '../sat/dimacs.ts';
import { solutions } from './solutions.ts';

function upToTwoSolutions(puzzle: Puzzle, options?: SearchOptions): Grid[] {
  const [first, second] = solutions(puzzle, options);
  return [first, second].filter(Boolean);
}

/**
 * The puzzle as text, with no line break at its end. Throws `PuzzleError` if the format would lose part of it.
 * The options are for links: they bound the search for the answer check, and give the language of the rules.
 */
export function format(puzzle: Puzzle, name: FormatName, options?: SearchOptions & LanguageOptions): string {
  const known = formatNamed(name);
  if (known === 'dimacs') return toDimacs(puzzle).trimEnd();
  const onlySolution = (): Grid | undefined => {
    const [first, second] = upToTwoSolutions(puzzle, options);
    return second ? undefined : first;
  };
  return writePuzzle(puzzle, known, { lang: options?.lang, onlySolution });
}

/** Why the format's own program will not open what `format` writes, as Towers will not open a 12×12, or check it. */
export function formatWarnings(
  puzzle: Puzzle,
  name: FormatName,
  options?: SearchOptions & LanguageOptions,
): Message[] {
  const lang = languageOf(options?.lang);
  const known = formatNamed(name);
  if (known === 'dimacs') return [];
  const doubt = doubtAbout(puzzle, known);
  const count = formatOf(known).checksAnswers ? upToTwoSolutions(puzzle, options).length : 1;
  return [
    ...(doubt ? [doubt] : []),
    ...(count === 1 ? [] : [linkWarning('link-without-check', { hasSolution: count > 0 })]),
  ].map((warning) => ({ ...warning, text: describeError(warning, { lang }) }));
}
