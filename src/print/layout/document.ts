// The whole document: each pupil's sheet, then the key, then the worked solutions.

import { describeGenre } from '../../model/describe.ts';
import { symbolsOf } from '../../render/grid.ts';
import { printError } from '../errors.ts';
import type { Sheet } from '../exercise.ts';
import type { Settings } from '../options.ts';
import type { Typesetter } from '../text/typesetter.ts';
import { type Entry, keyPages } from './key-pages.ts';
import { bodyOf, type Context, drawPage, type Page, type PlannedPage } from './page.ts';
import { arrange, puzzlePages } from './puzzle-pages.ts';
import { MAX_QR_LENGTH } from './qr.ts';
import { rulesPanel } from './rules-panel.ts';
import { workedPages } from './worked-pages.ts';

export interface Layout {
  title: string;
  pageCount: number;
  /** From 0. */
  page(index: number): Page;
  bookmarkOf(index: number): string | undefined;
}

function assertWordsPrintable(type: Typesetter, { title = '', rules, words, pupils }: Settings): void {
  type.assertPrintable(title, { kind: 'title' });
  if (typeof rules === 'string') type.assertPrintable(rules.replaceAll('\n', ' '), { kind: 'rules' });
  for (const [key, word] of Object.entries(words)) type.assertPrintable(word, { kind: 'word', key });
  for (const [index, name] of pupils.entries()) type.assertPrintable(name, { kind: 'pupil', index });
}

function assertSheetPrintable({ type, settings }: Context, sheet: Sheet): void {
  for (const [index, { puzzle, link = '' }] of sheet.exercises.entries()) {
    const exercise = { sheet: sheet.label, index };
    const symbols = puzzle.symbols ? symbolsOf(puzzle) : [];
    for (const [at, symbol] of symbols.entries())
      type.assertPrintable(symbol, { kind: 'symbol', height: at + 1, exercise });
    if (settings.link === 'qr' && link.length > MAX_QR_LENGTH)
      throw printError('print-link-too-long', { exercise, length: link.length, most: MAX_QR_LENGTH });
  }
}

/** Throws `PuzzleError` for whatever cannot be printed, so that drawing a page never does. */
export function layOut(sheets: readonly Sheet[], settings: Settings, type: Typesetter): Layout {
  const puzzles = sheets.flatMap(({ exercises }) => exercises.map(({ puzzle }) => puzzle));
  const title = settings.title ?? describeGenre(puzzles);
  const context: Context = { type, settings, title, body: bodyOf(settings.paper) };
  assertWordsPrintable(type, settings);
  for (const sheet of sheets) assertSheetPrintable(context, sheet);
  const rules = rulesPanel(context, puzzles);
  const arrangement = arrange(context, sheets, rules);
  const pages: PlannedPage[] = [];
  const entries: Entry[] = [];
  for (const sheet of sheets) {
    const firstPage = pages.length + 1 + Number(arrangement.rulesApart);
    for (const [at, exercise] of sheet.exercises.entries()) {
      entries.push({
        exercise,
        sheet: sheet.label,
        number: at + 1,
        page: firstPage + Math.floor(at / arrangement.perPage),
      });
    }
    pages.push(...puzzlePages(context, sheet, rules, arrangement));
  }
  if (settings.key) pages.push(...keyPages(context, entries));
  for (const entry of entries) pages.push(...workedPages(context, entry));
  return {
    title,
    pageCount: pages.length,
    page: (index) => drawPage(context, pages[index], index, pages.length),
    bookmarkOf: (index) => pages[index].bookmark,
  };
}
