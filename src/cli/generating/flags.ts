// The flags that describe puzzles to generate, for `generate` and `print`.
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { LEVELS } from '../../data/puzzle.ts';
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
  PATTERN_SYMMETRIES,
} from '../../generate/types.ts';
import { listInWords } from '../../language/en/names.ts';
import { timeoutMsOf, type WorkFlags } from '../answering/flags.ts';
import { wholeNumber } from '../flag-values.ts';
import { inFlag, readFileOrText } from '../input/flag-files.ts';

export interface GenerateFlags
  extends WorkFlags,
    Omit<GenerateOptions, 'solution' | 'symbols' | 'timeoutMs' | 'maxNodes' | 'budget'> {
  count?: number;
  solution?: string;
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
      'a technique that the solution must use, such as x-wing; may be repeated',
    ).argParser((name, earlier: string[] = []) => [...earlier, name]),
    new Option('--solution <grid>', 'the solution to derive clues from: a file, - or its text'),
    new Option('--attempts <number>', 'drafts to try for each puzzle before giving up').argParser(
      wholeNumber(1),
    ),
  ];
  for (const option of puzzles) command.addOption(option.helpGroup('New puzzles:'));
  for (const option of ruleOptions()) command.addOption(option.helpGroup('Rules:'));
}

export async function generateOptionsOf(flags: GenerateFlags): Promise<GenerateOptions> {
  const { size, level, seed, clues, givens, symmetry, technique, attempts, clueKind } = flags;
  const keys = Object.values(OFFERS).flatMap(({ option }) => option ?? []);
  const rules = Object.fromEntries(keys.map((key) => [key, flags[key]]));
  const symbols = flags.symbols === undefined ? undefined : parseSymbols(flags.symbols);
  const text = flags.solution === undefined ? undefined : await readFileOrText(flags.solution);
  // A switch tells nothing about how a grid is written.
  const values = Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== true));
  const solution =
    text === undefined
      ? undefined
      : inFlag('--solution', () => parseGrid(text, { ...values, size, symbols }));
  const wishes = { size, level, seed, clues, givens, symmetry, technique, attempts };
  return { ...wishes, ...rules, clueKind, symbols, solution, timeoutMs: timeoutMsOf(flags) };
}
