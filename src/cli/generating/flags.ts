// The flags that describe puzzles to generate, for `generate` and `print`.
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { PuzzleError } from '../../data/errors.ts';
import { LEVELS, type Puzzle } from '../../data/puzzle.ts';
import { parseGrid } from '../../formats/grid.ts';
import { parseSymbols } from '../../formats/symbols.ts';
import type { Offer } from '../../generate/offers/offer.ts';
import { OFFERS } from '../../generate/offers/offers.ts';
import {
  CLUE_CHOICES,
  type GenerateOptions,
  GIVEN_CHOICES,
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  OWN_OPTIONS,
  PATTERN_SYMMETRIES,
} from '../../generate/types.ts';
import { listInWords } from '../../language/en/names.ts';
import type { ParseResult } from '../../solve/parse.ts';
import { timeoutMsOf, type WorkFlags } from '../answering/flags.ts';
import { numberList, wholeNumber } from '../flag-values.ts';
import { inFlag, withFlagFilesRead } from '../input/flag-files.ts';
import { writeWarning } from '../terminal.ts';
import { parsePlaces } from './places.ts';

export interface GenerateFlags
  extends WorkFlags,
    Omit<
      GenerateOptions,
      'solution' | 'template' | 'places' | 'symbols' | 'timeoutMs' | 'maxNodes' | 'budget'
    > {
  count?: number;
  solution?: string;
  template?: string;
  places?: string;
  symbols?: string;
}

/** The generator checks the value, and names the choices if it is none of them. */
function choice(flags: string, purpose: string, choices: readonly string[]): Option {
  return new Option(flags, `${purpose}${listInWords(choices, 'or')}`).argParser((text) => text.toLowerCase());
}

/** In the style of the other lines of the help. */
function helpOf({ help }: Offer): string {
  return help.charAt(0).toLowerCase() + help.slice(1).replace(/\.$/, '');
}

function flagOf(offer: Offer): Option[] {
  const [{ option, argument }, help] = [offer, helpOf(offer)];
  if (!option) return [];
  const flag = `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  if (!argument) return [new Option(flag, help)];
  const read = (text: string): unknown => {
    const value = argument.read(text);
    if (value === undefined) throw new InvalidArgumentError(argument.expected);
    return value;
  };
  return [new Option(`${flag} <${argument.name}>`, help).argParser(read) as Option];
}

function ruleOptions(): Option[] {
  const offers = Object.values(OFFERS);
  const kinds = offers.flatMap((offer) => (offer.clueKind ? [`${offer.clueKind}: ${helpOf(offer)}`] : []));
  const clueKind = new Option('--clue-kind <kind>', ['count (the default)', ...kinds].join('\n'));
  return [...offers.flatMap(flagOf), clueKind.argParser((text) => text.toLowerCase())];
}

/** The options behind `GenerateFlags`, but for `--symbols` and `WorkFlags`, which reading commands have too. */
export function addGenerateFlags(command: Command<unknown[]> | Command<[string[]]> | Command): void {
  const puzzles = [
    new Option(
      '--size <number>',
      `cells along a side, ${MIN_GENERATED_SIZE} to ${MAX_GENERATED_SIZE}`,
    ).argParser(wholeNumber(MIN_GENERATED_SIZE, MAX_GENERATED_SIZE)),
    choice('--level <level>', '', LEVELS),
    new Option('--count <number>', 'how many different puzzles').argParser(wholeNumber(1)),
    new Option('--seed <text>', 'the same seed and flags give the same puzzles'),
    choice('--clues <which>', 'the clues to keep (default: few): ', CLUE_CHOICES),
    choice('--givens <which>', 'the given cells (default: few): ', GIVEN_CHOICES),
    choice('--symmetry <kind>', 'the pattern of the clues: ', PATTERN_SYMMETRIES),
    new Option(
      '--technique <name>',
      'a technique that the solution must use, such as x-wing, or a list',
    ).argParser((names, earlier: string[] = []) => [
      ...earlier,
      ...names.split(',').map((name) => name.trim()),
    ]),
    new Option('--solution <grid>', 'the solution to derive clues from: a file, - or its text'),
    new Option(
      '--template <puzzle>',
      'a puzzle whose clues, givens and rules all stay: a file, - or its text',
    ),
    new Option(
      '--places <pattern>',
      'where clues and givens stand: a drawing of x and ., or a puzzle to take the pattern of',
    ),
    new Option('--clue-values <list>', 'the numbers that clues may show, such as 2,3 or 2-4').argParser(
      numberList,
    ),
    new Option('--attempts <number>', 'drafts to try for each puzzle before giving up').argParser(
      wholeNumber(1),
    ),
  ];
  for (const option of puzzles) command.addOption(option.helpGroup('New puzzles:'));
  for (const option of ruleOptions()) command.addOption(option.helpGroup('Rules:'));
}

function onlyPuzzle({ puzzles, warnings }: ParseResult): Puzzle {
  if (puzzles.length > 1) throw new PuzzleError(`it holds ${puzzles.length} puzzles, but one is needed`);
  for (const warning of warnings) writeWarning(warning);
  return puzzles[0];
}

async function themeOf({
  template: draft,
  places: pattern,
  size,
  symbols,
}: GenerateFlags): Promise<GenerateOptions> {
  if (draft === undefined && pattern === undefined) return {};
  const { parse } = await import('../../solve/parse.ts');
  const readPuzzle = (text: string): Puzzle => onlyPuzzle(parse(text, { symbols }));
  const template = draft === undefined ? undefined : inFlag('--template', () => readPuzzle(draft));
  if (pattern === undefined) return { template };
  return {
    template,
    places: inFlag('--places', () => parsePlaces(pattern, size ?? template?.size, readPuzzle)),
  };
}

export async function generateOptionsOf(typed: GenerateFlags): Promise<GenerateOptions> {
  const flags = await withFlagFilesRead(typed, ['solution', 'template', 'places']);
  const { size, clueKind, solution: text } = flags;
  const valuesOf = (names: readonly string[]): object =>
    Object.fromEntries(names.map((name) => [name, flags[name as keyof GenerateFlags]]));
  const rules = valuesOf(Object.values(OFFERS).flatMap(({ option }) => option ?? []));
  const symbols = flags.symbols === undefined ? undefined : parseSymbols(flags.symbols);
  // A switch tells nothing about how a grid is written.
  const values = Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== true));
  const solution =
    text === undefined
      ? undefined
      : inFlag('--solution', () => parseGrid(text, { ...values, size, symbols }));
  const read = { ...(await themeOf(flags)), solution, symbols, timeoutMs: timeoutMsOf(flags) };
  return { ...valuesOf(OWN_OPTIONS), ...rules, clueKind, ...read };
}
