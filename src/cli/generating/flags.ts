// The flags that describe puzzles to generate, for `generate` and `print`.
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { LEVELS } from '../../data/puzzle.ts';
import { parseGrid } from '../../formats/grid.ts';
import { parseSymbols } from '../../formats/symbols.ts';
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

function readBox(text: string): [width: number, height: number] {
  const [, width, height = width] = /^(\d+)(?:\s*[x×,]\s*(\d+))?$/i.exec(text) ?? [];
  if (width) return [Number(width), Number(height)];
  throw new InvalidArgumentError('It must be the width and the height, such as 3x2.');
}

/** The generator checks the value, and names the choices if it is none of them. */
function choice(flags: string, purpose: string, choices: readonly string[]): Option {
  return new Option(flags, `${purpose}${listInWords(choices, 'or')}`).argParser((text) => text.toLowerCase());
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
    new Option('--technique <name>', 'a technique that the solution must use, such as x-wing'),
    new Option('--solution <grid>', 'the solution to derive clues from: a file, - or its text'),
    new Option('--attempts <number>', 'drafts to try for each puzzle before giving up').argParser(
      wholeNumber(1),
    ),
  ];
  const variants = [
    new Option('--parks <number>', 'empty lots in each row and column').argParser(wholeNumber(0)),
    new Option('--diagonals', 'both diagonals hold every height too'),
    new Option('--sums', 'a clue is the sum of the heights seen'),
    new Option('--box <WxH>', 'Sudoku boxes, such as 3x2; with --clues none, a plain Sudoku').argParser(
      readBox,
    ),
    new Option('--single-line', 'only the first row is to be filled'),
  ];
  for (const option of puzzles) command.addOption(option.helpGroup('New puzzles:'));
  for (const option of variants) command.addOption(option.helpGroup('Variants:'));
}

export async function generateOptionsOf(flags: GenerateFlags): Promise<GenerateOptions> {
  const {
    size,
    level,
    seed,
    clues,
    givens,
    symmetry,
    technique,
    attempts,
    parks,
    diagonals,
    sums,
    box,
    singleLine,
  } = flags;
  const symbols = flags.symbols === undefined ? undefined : parseSymbols(flags.symbols);
  const text = flags.solution === undefined ? undefined : await readFileOrText(flags.solution);
  const solution =
    text === undefined ? undefined : inFlag('--solution', () => parseGrid(text, { size, parks, symbols }));
  const variant = { parks, diagonals, sums, box, singleLine, symbols };
  return {
    size,
    level,
    seed,
    clues,
    givens,
    symmetry,
    technique,
    attempts,
    solution,
    ...variant,
    timeoutMs: timeoutMsOf(flags),
  };
}
