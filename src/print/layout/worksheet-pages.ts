// A worksheet's pages: each pupil's sheet, then the key, then the worked solutions.
import type { Box, Shape } from '../../render/drawing.ts';
import { puzzlesOn, type Sheet } from '../exercise.ts';
import { MM, type PaperSize } from '../paper.ts';
import { textAt } from '../text/paragraph.ts';
import { type Entry, entriesOf, keyPages } from './key-pages.ts';
import { type Context, FOOTER_HEIGHT, FOOTNOTE, type Layout, layoutOf, type PlannedPage } from './page.ts';
import { arrange, puzzlePages } from './puzzle-pages.ts';
import { rulesPanel } from './rules-panel.ts';
import { workedPages } from './worked-pages.ts';

const MARGIN = 14 * MM;

function bodyOf({ width, height }: PaperSize): Box {
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOTER_HEIGHT };
}

function folio({ x, y, width, height }: Box, index: number): Shape {
  return textAt(String(index + 1), x + width, y + height + FOOTER_HEIGHT - 2, FOOTNOTE, 'end');
}

export function planWorksheet(shared: Omit<Context, 'body'>, sheets: readonly Sheet[]): Layout {
  const context: Context = { ...shared, body: bodyOf(shared.settings.paper) };
  const rules = rulesPanel(context, puzzlesOn(sheets));
  const arrangement = arrange(context, sheets, rules);
  const pages: PlannedPage[] = [];
  const entries: Entry[] = [];
  for (const sheet of sheets) {
    entries.push(...entriesOf(sheet, pages.length + 1 + Number(arrangement.rulesApart), arrangement.perPage));
    pages.push(...puzzlePages(context, sheet, rules, arrangement));
  }
  if (context.settings.key) pages.push(...keyPages(context, entries));
  for (const entry of entries) pages.push(...workedPages(context, entry));
  return layoutOf(context, pages, (page, index) => {
    const { shapes, links } = page.draw();
    return { shapes: pages.length > 1 ? [...shapes, folio(context.body, index)] : shapes, links };
  });
}
