// From examined puzzles to finished pages.
import { PuzzleError } from '../data/errors.ts';
import { quoted } from '../language/en/names.ts';
import { PALETTES } from '../render/palette.ts';
import { toSvg } from '../render/svg.ts';
import { type Draft, workOut } from './examine.ts';
import { type Exercise, exerciseName, NO_ANSWER, type Sheet } from './exercise.ts';
import { type Layout, layOut } from './layout/document.ts';
import { MM, type Page } from './layout/page.ts';
import { linkTo } from './link.ts';
import type { Settings } from './options.ts';
import { dealOut } from './sheets.ts';
import { outlined } from './text/outlines.ts';
import type { Typesetter } from './text/typesetter.ts';

export interface Worksheet {
  pageCount: number;
  /** A sentence for each puzzle that lacks its answer or its worked solution. */
  warnings: string[];
  /** What a page holds, in a few words. Pages count from 0. */
  describe(index: number): string;
  /** One page, with its letters as outlines, so that it needs no font. */
  svg(index: number): string;
  pdf(onPage?: (done: number, total: number) => void): AsyncIterable<Uint8Array>;
}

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

function addSteps(sheets: readonly Sheet[], { settings, timeoutMs, onWorked }: Assembly): void {
  const wanted = sheets.flatMap(({ exercises }) => exercises.slice(0, settings.worked));
  for (const [at, exercise] of wanted.entries()) {
    if (exercise.status === 'unique') exercise.steps = workOut(exercise, timeoutMs);
    onWorked?.(at + 1, wanted.length);
  }
}

function warningsOf(sheet: Sheet, { worked }: Settings): string[] {
  return sheet.exercises.flatMap(({ status, steps }, at) => {
    if (status !== 'unique')
      return `${exerciseName(sheet, at)} ${NO_ANSWER[status]}, so no answer is printed for it`;
    return at < worked && !steps
      ? `${exerciseName(sheet, at)} could not be worked out in the time allowed`
      : [];
  });
}

function pageAt(layout: Layout, index: number): Page {
  if (Number.isInteger(index) && index >= 0 && index < layout.pageCount) return layout.page(index);
  throw new PuzzleError(`there is no page ${quoted(index)}: they go from 0 to ${layout.pageCount - 1}`);
}

export function assemble(exercises: readonly Exercise[], assembly: Assembly): Worksheet {
  const { settings, type } = assembly;
  const sheets = dealOut(withLinks(exercises, settings), settings);
  addSteps(sheets, assembly);
  const layout = layOut(sheets, settings, type);
  return {
    pageCount: layout.pageCount,
    warnings: sheets.flatMap((sheet) => warningsOf(sheet, settings)),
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
