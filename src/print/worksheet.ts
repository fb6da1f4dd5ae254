// From examined puzzles to finished pages.
import type { Message } from '../data/errors.ts';
import { PALETTES } from '../render/palette.ts';
import { toSvg } from '../render/svg.ts';
import { printError, printWarning } from './errors.ts';
import { type Draft, workOut } from './examine.ts';
import type { Exercise, Sheet } from './exercise.ts';
import { type Layout, layOut } from './layout/document.ts';
import { MM, type Page } from './layout/page.ts';
import { linkTo } from './link.ts';
import type { Settings } from './options.ts';
import { dealOut } from './sheets.ts';
import { outlined } from './text/outlines.ts';
import type { Typesetter } from './text/typesetter.ts';
import type { Worksheet } from './types.ts';

export interface Assembly {
  settings: Settings;
  type: Typesetter;
  /** For each worked solution. */
  timeoutMs?: number;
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
  layOut(dealOut(exercises, settings), { ...settings, key: false }, type);
}

function addMoves(sheets: readonly Sheet[], { settings, timeoutMs, onWorked }: Assembly): void {
  const wanted = sheets.flatMap(({ exercises }) => exercises.slice(0, settings.worked));
  for (const [at, exercise] of wanted.entries()) {
    if (exercise.status === 'unique') exercise.moves = workOut(exercise, settings.workedStyle, timeoutMs);
    onWorked?.(at + 1, wanted.length);
  }
}

function messagesOf({ label, exercises }: Sheet, { worked }: Settings): Message[] {
  return exercises.flatMap(({ status, moves }, index) => {
    const exercise = { sheet: label, index };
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
  const layout = layOut(sheets, settings, type);
  const messages = sheets.flatMap((sheet) => messagesOf(sheet, settings));
  return {
    pageCount: layout.pageCount,
    warnings: messages.map(({ text }) => text),
    messages,
    describe: (index) => pageAt(layout, index).description,
    svg(index) {
      const page = pageAt(layout, index);
      const drawing = { ...page, shapes: outlined(page.shapes, type) };
      return toSvg(drawing, { unitMm: 1 / MM, background: PALETTES.print.paper });
    },
    async *pdf(onPage) {
      const { pdfChunks } = await import('./pdf.ts');
      yield* pdfChunks(layout, type, { exactSize: settings.cellMm !== undefined, onPage });
    },
  };
}
