import { existsSync, statSync } from 'node:fs';
import type { Command } from '@commander-js/extra-typings';
import { addWorkFlags } from '../answering/flags.ts';
import { addGenerateFlags } from '../generating/flags.ts';
import { examples } from '../help.ts';
import { addReadingCommand } from '../input/flags.ts';
import { usageError } from '../printing/errors.ts';
import {
  addPrintFlags,
  BOOK_GROUP,
  PICTURE_GROUP,
  type PrintFlags,
  SHEET_GROUP,
  typedFlags,
} from '../printing/flags.ts';
import { allowLists } from '../printing/list-flags.ts';

function outputOf(out: string): 'pdf' | 'svg' | 'folder' {
  if (/\.pdf$/i.test(out)) return 'pdf';
  if (/\.svg$/i.test(out)) return 'svg';
  if (/[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory())) return 'folder';
  throw usageError('print-out-ending', { out });
}

async function print(inputs: string[], flags: PrintFlags, command: Command<[string[]]>): Promise<void> {
  const output = outputOf(flags.out);
  const isPdf = output === 'pdf';
  const [unsuited] = typedFlags(command, ...(isPdf ? [PICTURE_GROUP] : [SHEET_GROUP, BOOK_GROUP]));
  if (unsuited)
    throw usageError('print-flag-needs-ending', { flag: unsuited, ending: isPdf ? '.svg' : '.pdf' });
  const [forBook] = typedFlags(command, BOOK_GROUP);
  if (forBook && !flags.book) throw usageError('print-flag-needs-book', { flag: forBook });
  const [generating] = typedFlags(command, 'New puzzles:', 'Rules:');
  const reading = typedFlags(command, 'Input:').find((flag) => flag !== '--symbols');
  if (generating && (inputs.length > 0 || flags.number))
    throw usageError('print-flag-for-new', { flag: generating });
  if (generating && reading) throw usageError('print-flag-for-read', { flag: reading, other: generating });
  const source = generating ? undefined : inputs;
  if (isPdf) return (await import('../printing/run.ts')).printPdf(source, flags);
  const { printSvg, printFolder } = await import('../printing/pictures.ts');
  await (output === 'svg' ? printSvg : printFolder)(source, flags);
}

export function addCommand(program: Command): void {
  const command = addReadingCommand(program, 'print')
    .summary('make worksheets, books and pictures')
    .description(
      'Write worksheets or a book with an answer key as PDF, or puzzles as SVG, from inputs or new puzzles.',
    );
  addPrintFlags(command);
  addGenerateFlags(command);
  allowLists(command);
  addWorkFlags(command);
  command
    .addHelpText(
      'after',
      examples([
        ['print --size 5 --level easy --count 24 --out class.pdf', 'Sheets to hand out'],
        ['print --size 6 --rising --pupils 28 --out homework.pdf', 'A different page for each pupil'],
        ['print --number 1-3 --cell-mm 21 --worked --out cubes.pdf', 'For 2 cm cubes, with worked solutions'],
        ['print --book --size 5-7 --level easy-hard --count 300 --out one.pdf', 'A book of nine chapters'],
        ['print --book --size 6 --exclude one.pdf --out two.pdf', 'The next volume, with no repeats'],
        ['print --number 1-20 --out pictures/', 'An SVG of each'],
        ['print --number 734 --picture city --out city.svg', 'The solution as a city'],
      ]),
    )
    .action((inputs, flags) => print(inputs, flags as PrintFlags, command));
}
