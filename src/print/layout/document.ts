// What worksheets and books have in common.
import { paperWords } from '../../language/areas/paper.ts';
import { describeGenre } from '../../model/describe.ts';
import { symbolsOf } from '../../render/grid.ts';
import { planBook } from '../book/book.ts';
import { printError } from '../errors.ts';
import { placeOn, puzzlesOn, type Sheet } from '../exercise.ts';
import type { Settings } from '../options.ts';
import type { Typesetter } from '../text/typesetter.ts';
import type { Layout } from './page.ts';
import { MAX_QR_LENGTH } from './qr.ts';
import { planWorksheet } from './worksheet-pages.ts';

const TEXTS = ['title', 'subtitle', 'author', 'imprint', 'rules'] as const;

function assertWordsPrintable(type: Typesetter, settings: Settings): void {
  for (const kind of TEXTS) {
    const text = settings[kind];
    if (typeof text === 'string') type.assertPrintable(text.replaceAll('\n', ' '), { kind });
  }
  for (const [key, word] of Object.entries(settings.words)) type.assertPrintable(word, { kind: 'word', key });
  for (const [index, name] of settings.pupils.entries()) type.assertPrintable(name, { kind: 'pupil', index });
}

function assertSheetPrintable(type: Typesetter, settings: Settings, sheet: Sheet): void {
  for (const [index, { puzzle, link = '' }] of sheet.exercises.entries()) {
    const exercise = placeOn(sheet, index);
    const symbols = puzzle.symbols ? symbolsOf(puzzle) : [];
    for (const [at, symbol] of symbols.entries())
      type.assertPrintable(symbol, { kind: 'symbol', height: at + 1, exercise });
    if (settings.link === 'qr' && link.length > MAX_QR_LENGTH)
      throw printError('print-link-too-long', { exercise, length: link.length, most: MAX_QR_LENGTH });
  }
}

/** All that the user wrote, run together. */
function ownText(sheets: readonly Sheet[], settings: Settings): string {
  const captions = sheets.flatMap(({ exercises }) =>
    exercises.flatMap(({ title, author, puzzle }) => [title, author, ...(puzzle.symbols ?? [])]),
  );
  return [...TEXTS.map((kind) => settings[kind]), ...Object.values(settings.words), ...captions].join(' ');
}

/** Throws `PuzzleError` for whatever cannot be printed, so that drawing a page never does. */
export function layOut(sheets: readonly Sheet[], settings: Settings, type: Typesetter): Layout {
  assertWordsPrintable(type, settings);
  for (const sheet of sheets) assertSheetPrintable(type, settings, sheet);
  const title = settings.title ?? describeGenre(puzzlesOn(sheets), settings.lang);
  const shared = { settings, title, sentences: paperWords.in(settings.lang) };
  return settings.book
    ? planBook({ ...shared, type: type.forBook(ownText(sheets, settings)) }, sheets)
    : planWorksheet({ ...shared, type }, sheets);
}
