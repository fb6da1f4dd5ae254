import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { type LayoutOptions, type PerPage, parsePupils, type Words, wordsIn } from '../../print/options.ts';
import type { PictureOptions } from '../../print/picture.ts';
import { positiveNumber, wholeNumber } from '../flag-values.ts';
import type { GenerateFlags } from '../generating/flags.ts';
import type { InputFlags } from '../input/flags.ts';
import { languageOption } from '../language-flag.ts';
import type { ListFlags } from './list-flags.ts';

export interface PrintFlags
  extends InputFlags,
    Omit<GenerateFlags, keyof ListFlags>,
    ListFlags,
    PictureOptions,
    Omit<LayoutOptions, 'rules' | 'pupils' | 'words' | 'worked'> {
  out: string;
  rules?: string | false;
  pupils?: string;
  word?: Partial<Words>;
  worked?: boolean;
  workedFirst?: number;
  font?: string[];
  exclude?: string[];
}

export const SHEET_GROUP = 'Worksheets and books (PDF):';
export const BOOK_GROUP = 'Books (PDF):';
export const PICTURE_GROUP = 'Pictures (SVG):';

function readWord(text: string, earlier: Partial<Words> = {}): Partial<Words> {
  const [, key, word] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (key) return { ...earlier, [key.toLowerCase()]: word };
  throw new InvalidArgumentError('It must be like name=Nom.');
}

/** The layout checks these values, and names the choices. */
function lowerCase(text: string): string {
  return text.toLowerCase();
}

function gather(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addPrintFlags(command: Command<[string[]]>): void {
  const both = [
    new Option(
      '-o, --out <file>',
      'the .pdf or .svg file to write, or a folder/ for an SVG of each puzzle',
    ).makeOptionMandatory(),
    new Option('--title <text>', 'the heading'),
    languageOption(),
    new Option('--cell-mm <mm>', 'the exact side of a cell, as for stacking cubes').argParser(positiveNumber),
    new Option('--first-number <number>', 'the number of the first puzzle (default: 1)').argParser(
      wholeNumber(1),
    ),
    new Option(
      '--exclude <file>',
      'leave out the puzzles of an earlier PDF or of any file; may be repeated',
    ).argParser(gather),
  ];
  const sheets = [
    new Option(
      '--paper <size>',
      'a4 (the default), a5, a3, letter, legal, or a size such as 6x9in or 148x210mm',
    ),
    new Option('--per-page <number>', '1, 2, 4 or 6 (default: what leaves room to write)').argParser(
      (text) => wholeNumber(1)(text) as PerPage,
    ),
    new Option('--rising', 'in order of difficulty; new puzzles climb from easy to --level'),
    new Option('--pupils <who>', 'a different sheet for each: a number, names, or a file of names'),
    new Option('--worked', 'add a step-by-step solution of each puzzle'),
    new Option('--worked-first <number>', 'the same, for only the first puzzles of a sheet or chapter')
      .argParser(wholeNumber(1))
      .conflicts('worked'),
    new Option(
      '--worked-style <style>',
      'standard, or plain for children: no pencil marks or r2c4',
    ).argParser(lowerCase),
    new Option('--base-url <url>', 'add a link that opens each puzzle in the app hosted there'),
    new Option('--link <style>', 'qr (the default) or text').argParser(lowerCase),
    new Option('--rules <text>', 'your own rules text, or a file that holds it'),
    new Option('--word <key=word>', `replace one of: ${Object.keys(wordsIn()).join(', ')}`).argParser(
      readWord,
    ),
    new Option('--font <file>', 'a font for characters that the built-in ones lack').argParser(gather),
    new Option('--no-rules', 'leave out the rules'),
    new Option('--no-example', 'leave out the picture beside the rules'),
    new Option('--no-name-line', 'leave out the lines for a name and a date'),
    new Option('--no-numbers', "leave out the puzzles' numbers"),
    new Option('--no-levels', 'leave out their sizes and levels'),
    new Option('--no-credits', 'leave out their own titles and authors'),
    new Option('--no-key', 'leave out the answer key'),
  ];
  const books = [
    new Option('--book', 'pages to be bound (6x9in by default), with a title page, contents and chapters'),
    new Option('--subtitle <text>', 'for the title page (default: the number and sizes of the puzzles)'),
    new Option('--author <name>', 'for the title page'),
    new Option('--imprint <text>', 'for the back of the title page: the text, or a file that holds it'),
    new Option('--chapters <by>', 'size-level (the default), size, level or none').argParser(lowerCase),
  ];
  const pictures = [
    new Option('--picture <kind>', 'puzzle (the default), solution or city').argParser(lowerCase),
    new Option('--palette <name>', 'print (black and white), light or dark').argParser(lowerCase),
  ];
  for (const option of both) command.addOption(option.helpGroup('Output:'));
  for (const option of sheets) command.addOption(option.helpGroup(SHEET_GROUP));
  for (const option of books) command.addOption(option.helpGroup(BOOK_GROUP));
  for (const option of pictures) command.addOption(option.helpGroup(PICTURE_GROUP));
}

/** The flags of these groups of the help that the user typed. */
export function typedFlags(command: Command<[string[]]>, ...groups: string[]): string[] {
  const values: Record<string, unknown> = command.opts();
  const isTyped = (option: Option): boolean =>
    command.getOptionValueSource(option.attributeName()) === 'cli' &&
    option.negate === (values[option.attributeName()] === false);
  return command.options
    .filter((option) => groups.includes(option.helpGroupHeading ?? '') && isTyped(option))
    .map(({ long }) => long ?? '');
}

/** `rules`, `imprint` and `pupils` must hold text by now, not the names of files. */
export function layoutOptionsOf(flags: PrintFlags): LayoutOptions {
  const { paper, perPage, cellMm, title, rules, rising, baseUrl, link } = flags;
  const { nameLine, numbers, levels, credits, example, key } = flags;
  const { lang, firstNumber, book, subtitle, author, imprint, chapters } = flags;
  return {
    ...{ paper, perPage, cellMm, title, rules, rising, baseUrl, link },
    ...{ nameLine, numbers, levels, credits, example, key },
    ...{ lang, firstNumber, book, subtitle, author, imprint, chapters },
    pupils: flags.pupils === undefined ? undefined : parsePupils(flags.pupils),
    worked: flags.workedFirst ?? flags.worked,
    workedStyle: flags.workedStyle,
    words: flags.word,
  };
}
