import type { Command } from '@commander-js/extra-typings';
import { PuzzleError } from '../../data/errors.ts';
import { quoted } from '../../language/en/names.ts';
import { addWorkFlags } from '../answering/flags.ts';
import { addGenerateFlags } from '../generating/flags.ts';
import { examples } from '../help.ts';
import { addReadingCommand } from '../input/flags.ts';
import {
  addPrintFlags,
  PICTURE_GROUP,
  type PrintFlags,
  refuseFlags,
  SHEET_GROUP,
  typedFlags,
} from '../printing/flags.ts';

async function print(inputs: string[], flags: PrintFlags, command: Command<[string[]]>): Promise<void> {
  const isPdf = /\.pdf$/i.test(flags.out);
  if (!isPdf && !/\.svg$/i.test(flags.out))
    throw new PuzzleError(`--out is ${quoted(flags.out)}, but must end in .pdf or .svg`);
  refuseFlags(
    typedFlags(command, isPdf ? PICTURE_GROUP : SHEET_GROUP),
    `needs an --out that ends in ${isPdf ? '.svg' : '.pdf'}`,
  );
  const generating = typedFlags(command, 'New puzzles:', 'Variants:');
  if (inputs.length > 0 || flags.number)
    refuseFlags(generating, 'is for new puzzles, so it does not go with an input or --number');
  if (generating.length > 0) {
    const reading = typedFlags(command, 'Input:').filter((flag) => flag !== '--symbols');
    refuseFlags(reading, `is for puzzles that are read, so it does not go with ${generating[0]}`);
  }
  const { printPdf, printSvg } = await import('../printing/run.ts');
  await (isPdf ? printPdf : printSvg)(generating.length > 0 ? undefined : inputs, flags);
}

export function addCommand(program: Command): void {
  const command = addReadingCommand(program, 'print')
    .summary('make worksheets, books and pictures')
    .description(
      'Write worksheets with an answer key as PDF, or one puzzle as SVG, from inputs or new puzzles.',
    );
  addPrintFlags(command);
  addGenerateFlags(command);
  addWorkFlags(command);
  command
    .addHelpText(
      'after',
      examples([
        ['print --size 5 --level easy --count 24 --out class.pdf', 'Sheets to hand out'],
        ['print --size 6 --rising --pupils 28 --out homework.pdf', 'A different page for each pupil'],
        ['print --number 1-3 --cell-mm 21 --worked --out cubes.pdf', 'For 2 cm cubes, with worked solutions'],
        ['print --number 734 --picture city --out city.svg', 'The solution as a city'],
      ]),
    )
    .action((inputs, flags) => print(inputs, flags as PrintFlags, command));
}
