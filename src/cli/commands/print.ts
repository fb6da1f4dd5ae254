import type { Command } from '@commander-js/extra-typings';
import { addWorkFlags } from '../answering/flags.ts';
import { addGenerateFlags } from '../generating/flags.ts';
import { examples } from '../help.ts';
import { addReadingCommand } from '../input/flags.ts';
import { usageError } from '../printing/errors.ts';
import { addPrintFlags, PICTURE_GROUP, type PrintFlags, SHEET_GROUP, typedFlags } from '../printing/flags.ts';

async function print(inputs: string[], flags: PrintFlags, command: Command<[string[]]>): Promise<void> {
  const isPdf = /\.pdf$/i.test(flags.out);
  if (!isPdf && !/\.svg$/i.test(flags.out)) throw usageError('print-out-ending', { out: flags.out });
  const [unsuited] = typedFlags(command, isPdf ? PICTURE_GROUP : SHEET_GROUP);
  if (unsuited)
    throw usageError('print-flag-needs-ending', { flag: unsuited, ending: isPdf ? '.svg' : '.pdf' });
  const [generating] = typedFlags(command, 'New puzzles:', 'Variants:');
  const reading = typedFlags(command, 'Input:').find((flag) => flag !== '--symbols');
  if (generating && (inputs.length > 0 || flags.number))
    throw usageError('print-flag-for-new', { flag: generating });
  if (generating && reading) throw usageError('print-flag-for-read', { flag: reading, other: generating });
  const { printPdf, printSvg } = await import('../printing/run.ts');
  await (isPdf ? printPdf : printSvg)(generating ? undefined : inputs, flags);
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
