import type { Command } from '@commander-js/extra-typings';
import { PuzzleError } from '../../data/errors.ts';
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { parseGrid } from '../../formats/grid.ts';
import type { PuzzleRecord } from '../../formats/records.ts';
import { counted } from '../../language/en/names.ts';
import { rowsToFill } from '../../model/rules.ts';
import type { Verdict } from '../../model/verify.ts';
import { type AnswerFlags, addAnsweringCommand } from '../answering/flags.ts';
import { type AnsweringTrade, answerEach, tradeOf } from '../answering/run.ts';
import { frame, marking, overGivens } from '../answering/style.ts';
import type { View } from '../answering/task.ts';
import { EXIT } from '../exit.ts';
import { examples } from '../help.ts';
import { inFlag, withFilesRead } from '../input/flag-files.ts';

interface Flags extends AnswerFlags {
  grid?: string;
}

function gridFor({ puzzle, progress }: PuzzleRecord, text: string | undefined): Grid {
  if (text !== undefined) return inFlag('--grid', () => parseGrid(text, puzzle));
  if ('solution' in puzzle) return parseGrid(JSON.stringify(puzzle.solution), puzzle);
  if (progress) return overGivens(puzzle, progress.entries);
  if (puzzle.givens?.slice(0, rowsToFill(puzzle)).flat().every(Boolean)) return puzzle.givens;
  throw new PuzzleError('there is no grid to verify: give one with --grid');
}

function textOf(view: View, puzzle: Puzzle, grid: Grid, { valid, violations }: Verdict): string {
  if (valid) return view.isBatch ? 'valid' : 'valid: the grid solves the puzzle';
  const faults = [
    `invalid: ${counted(violations.length, 'fault')}`,
    ...violations.map(({ message }) => `  - ${message}`),
  ];
  if (view.isBatch) return faults.join('\n');
  const styleAt = marking(
    'red',
    violations.flatMap(({ cells }) => cells),
  );
  return `${frame(view, puzzle, grid, { styleAt })}\n\n${faults.join('\n')}`;
}

export const trade: AnsweringTrade<Flags> = tradeOf({
  name: 'verify',
  layout: 'labelled',
  async prepare(flags, view) {
    const { verify } = await import('../../model/verify.ts');
    return (record) => {
      const grid = gridFor(record, flags.grid);
      const verdict = verify(record.puzzle, grid, { lang: flags.lang });
      const exit = verdict.valid ? EXIT.fine : EXIT.negative;
      return { exit, data: verdict, text: () => textOf(view, record.puzzle, grid, verdict) };
    };
  },
});

export function addCommand(program: Command): void {
  addAnsweringCommand(program, 'verify')
    .summary('check a filled grid against the rules')
    .description(
      'Check a grid against the puzzle, and name every rule that it breaks. Without --grid, the grid is the ' +
        'record\'s "solution", the entries of a saved game, or the puzzle\'s own cells if they are all filled.',
    )
    .option('--grid <grid>', 'the grid: a file, - or its text, such as 1432/3214/4321/2143')
    .addHelpText(
      'after',
      examples([
        ["verify '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]' --grid 1432/3214/4321/2143", 'Check an answer'],
        ['verify puzzle.txt --grid answer.csv', 'Take both from files'],
      ]),
    )
    .action(async (inputs, flags: Flags) =>
      answerEach(trade, inputs, await withFilesRead(inputs, flags, ['grid'])),
    );
}
