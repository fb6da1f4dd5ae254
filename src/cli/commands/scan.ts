import { type Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { PuzzleError } from '../../data/errors.ts';
import { printable } from '../../data/symbols.ts';
import { scanningWords } from '../../language/areas/scanning.ts';
import { PICTURE_ERRORS } from '../../language/en/errors/picture.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import { type ByteSource, findSource } from '../../node/sources.ts';
import { summaryOf } from '../../picture/summary.ts';
import {
  type Corners,
  LARGEST_SIZE,
  type PictureOptions,
  type PictureReading,
  SMALLEST_SIZE,
} from '../../picture/types.ts';
import { frame, marking, overGivens, terminalView } from '../answering/style.ts';
import { EXIT, raiseExitStatus } from '../exit.ts';
import { wholeNumber } from '../flag-values.ts';
import { examples } from '../help.ts';
import { missingFile, nameOfPath } from '../input/origins.ts';
import { languageOption } from '../language-flag.ts';
import { writeMessage, writeResults } from '../terminal.ts';

interface Flags extends PictureOptions, LanguageOptions {
  json?: boolean;
}

function readCorners(text: string): Corners {
  const numbers = text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (numbers.length !== 8 || !numbers.every(Number.isFinite)) {
    throw new InvalidArgumentError(
      'It must be four points in pixels, such as "40,60 900,55 910,930 35,920".',
    );
  }
  return [0, 2, 4, 6].map((at) => ({ x: numbers[at], y: numbers[at + 1] })) as Corners;
}

/** The puzzle as any command reads it. All else is comments. */
function textOf(name: string, reading: PictureReading, cautions: readonly string[], lang?: string): string {
  const { puzzle, entries, doubtful } = reading;
  const view = terminalView(false);
  const styleAt = marking(
    'inverse',
    doubtful.filter((place) => 'row' in place),
  );
  const board = entries && frame(view, puzzle, overGivens(puzzle, entries), { header: false, styleAt });
  const remarks = [
    ...(board ? [`${scanningWords.in(lang).withAnswers}:`, ...board.split('\n')] : []),
    ...cautions,
  ];
  return [
    `# ${printable(name)}: ${summaryOf(reading, lang)}`,
    frame(view, puzzle, undefined, { styleAt }),
    ...remarks.map((remark) => `# ${remark}`),
  ].join('\n');
}

async function scan(
  name: string,
  source: ByteSource,
  { json, size, corners, lang }: Flags,
): Promise<string | undefined> {
  const { cautionsAbout, scanFile } = await import('../input/pictures.ts');
  try {
    if (source.isTyped) throw new PuzzleError('name a JPEG, PNG or WebP file, or pipe one in');
    const result = await scanFile(source, { size, corners });
    if (result.status === 'not-found') {
      writeMessage(`${name}: ${PICTURE_ERRORS['grid-not-found']()}; or say where it is with --corners`);
      raiseExitStatus(EXIT.negative);
    }
    if (json) return JSON.stringify(result);
    return result.status === 'read' ? textOf(name, result, cautionsAbout(result, lang), lang) : undefined;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const message = `${name}: ${error.message}`;
    writeMessage(`error: ${message}`);
    raiseExitStatus(EXIT.badInput);
    return json ? JSON.stringify({ status: 'error', message }) : undefined;
  }
}

async function scanEach(paths: readonly string[], flags: Flags): Promise<void> {
  const sources = paths.map((path) => {
    const source = findSource(path);
    if (!source) throw missingFile(path);
    return source;
  });
  for (const [at, source] of sources.entries()) {
    const text = await scan(nameOfPath(paths[at]), source, flags);
    if (text) writeResults(`${text}\n${paths.length > 1 && !flags.json ? '\n' : ''}`);
  }
}

export function addCommand(program: Command): void {
  program
    .command('scan')
    .summary('read a puzzle from a photo or a screenshot')
    .description(
      'Read the Skyscrapers or Sudoku in each picture, and show it with the places to check. Every other command takes pictures too.',
    )
    .argument('[picture...]', 'a JPEG, PNG or WebP file, or - for standard input (the default)')
    .option(
      '--size <number>',
      'cells along a side, if they are miscounted',
      wholeNumber(SMALLEST_SIZE, LARGEST_SIZE),
    )
    .option(
      '--corners <points>',
      "the grid's corners, clockwise from the top left, if it is missed",
      readCorners,
    )
    .addOption(languageOption())
    .option('--json', 'write one line of JSON for each picture')
    .addHelpText(
      'after',
      examples([
        ['scan photo.jpg', 'See what is read'],
        ['scan photo.jpg > puzzle.txt', 'Keep it as text, to mend or to use'],
        ['hint photo.jpg', 'Go on from the answers in the picture'],
      ]),
    )
    .action((paths, flags: Flags) => scanEach(paths.length > 0 ? paths : ['-'], flags));
}
