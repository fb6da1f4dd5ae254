// From examined puzzles to finished pages.
import type { Message } from '../data/errors.ts';
import { errorText } from '../language/error-text.ts';
import { PALETTES } from '../render/palette.ts';
import { toSvg } from '../render/svg.ts';
import { settleCredits } from './credits.ts';
import { printError, printWarning } from './errors.ts';
import { type Draft, workOut } from './examine.ts';
import { type Exercise, placeOn, puzzlesOn, type Sheet } from './exercise.ts';
import { layOut } from './layout/document.ts';
import type { Layout, Page } from './layout/page.ts';
import { linkTo } from './link.ts';
import type { Settings } from './options.ts';
import { MM } from './paper.ts';
import { repeatsIn } from './repeats.ts';
import { dealOut } from './sheets.ts';
import { outlined } from './text/outlines.ts';
import type { Typesetter } from './text/typesetter.ts';
import type { Worksheet } from './types.ts';

export interface Assembly {
  settings: Settings;
  type: Typesetter;
  /** For each worked solution. */
  timeoutMs?: number;
  /** Warnings from choosing the puzzles, to go before the others. */
  messages?: readonly Message[];
  onWorked?: (done: number, total: number) => void;
}

function withLinks(exercises: readonly Exercise[], { baseUrl }: Settings): Exercise[] {
  return exercises.map((exercise) => ({ ...exercise, link: baseUrl && linkTo(baseUrl, exercise) }));
}

/** Throws what laying these puzzles out would throw, without solving them. */
export function assertPrintable(drafts: readonly Draft[], { settings, type }: Assembly): void {
  const exercises = withLinks(
    drafts.map((draft) => ({ ...draft, status: 'unknown' })),
    settings,
  );
  const sheets = dealOut(exercises, settings);
  settleCredits(sheets, type);
  layOut(sheets, { ...settings, key: false }, type);
}

function addMoves(sheets: readonly Sheet[], { settings, timeoutMs, onWorked }: Assembly): void {
  const wanted = sheets.flatMap(({ exercises }) => exercises.slice(0, settings.worked));
  for (const [at, exercise] of wanted.entries()) {
    if (exercise.status === 'unique')
      exercise.moves = workOut(exercise, { style: settings.workedStyle, lang: settings.lang, timeoutMs });
    onWorked?.(at + 1, wanted.length);
  }
}

function messagesOf(sheet: Sheet, { worked }: Settings): Message[] {
  return sheet.exercises.flatMap(({ status, moves }, index) => {
    const exercise = placeOn(sheet, index);
    if (status !== 'unique') return printWarning('print-no-answer', { exercise, status });
    return index < worked && !moves ? printWarning('print-not-worked-out', { exercise }) : [];
  });
}

function pageAt(layout: Layout, index: number): Page {
  if (Number.isInteger(index) && index >= 0 && index < layout.pageCount) return layout.page(index);
  throw printError('print-no-page', { value: index, last: layout.pageCount - 1 });
}

export function assemble(exercises: readonly Exercise[], assembly: Assembly): Worksheet {
  const { settings, type } = assembly;
  const sheets = dealOut(withLinks(exercises, settings), settings);
  addMoves(sheets, assembly);
  const leftOut = settings.credits ? settleCredits(sheets, type) : [];
  const layout = layOut(sheets, settings, type);
  const messages = [
    ...(assembly.messages ?? []),
    ...sheets.flatMap((sheet) => messagesOf(sheet, settings)),
    ...repeatsIn(sheets),
    ...leftOut,
  ].map((message) => ({ ...message, text: errorText(message, settings.lang) ?? message.text }));
  return {
    pageCount: layout.pageCount,
    warnings: messages.map(({ text }) => text),
    messages,
    describe: (index) => pageAt(layout, index).description,
    svg(index) {
      const page = pageAt(layout, index);
      const drawing = { ...page, shapes: outlined(page.shapes, layout.type) };
      return toSvg(drawing, { unitMm: 1 / MM, background: PALETTES.print.paper });
    },
    async *pdf(onPage) {
      const { pdfChunks } = await import('./pdf.ts');
      yield* pdfChunks(layout, { settings, puzzles: puzzlesOn(sheets), onPage });
    },
  };
}
