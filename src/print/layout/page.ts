// What every page has: its size, margins, heading and footer. Lengths are in points.

import { type PageContents, pageDescription } from '../../language/en/paper.ts';
import { type Box, type Drawing, placed, type Shape } from '../../render/drawing.ts';
import { PALETTES } from '../../render/palette.ts';
import type { Paper, Settings } from '../options.ts';
import { readsRightToLeft } from '../text/direction.ts';
import { type InkedStyle, paragraph, shrunk, textAt } from '../text/paragraph.ts';
import type { Typesetter } from '../text/typesetter.ts';

export const MM: number = 72 / 25.4;

export const PAPER_SIZES: Readonly<Record<Paper, { width: number; height: number; name: string }>> = {
  a4: { width: 595.28, height: 841.89, name: 'A4' },
  letter: { width: 612, height: 792, name: 'Letter' },
};

export const SOFT_INK: string = PALETTES.print.softInk;
export const RULE_PAINT: { stroke: string; lineWidth: number } = { stroke: SOFT_INK, lineWidth: 0.5 };

const MARGIN = 14 * MM;
const FOOTER_HEIGHT = 16;
const TITLE: InkedStyle = { size: 19, bold: true };
const SMALLEST_ONE_LINE_TITLE = 14;
const LABEL: InkedStyle = { size: 10.5 };
const FOOTNOTE: InkedStyle = { size: 8, fill: SOFT_INK };
const NAME_ROW_HEIGHT = 30;
const BELOW_HEADING = 12;

export interface Link extends Box {
  url: string;
}

export interface Content {
  shapes: Shape[];
  links: Link[];
}

export interface Page extends Drawing, Content {}

/** A page that is known to fit. It is drawn only when asked for, so that a book is never held whole. */
export interface PlannedPage {
  contents: PageContents;
  /** Where a section starts: its entry in the PDF's table of contents. */
  bookmark?: string;
  draw(): Content;
}

export interface Context {
  type: Typesetter;
  settings: Settings;
  title: string;
  /** The page without its margins and footer. */
  body: Box;
}

export interface Heading {
  shapes: Shape[];
  /** What is left of the body. */
  rest: Box;
}

export function bodyOf(paper: Paper): Box {
  const { width, height } = PAPER_SIZES[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOTER_HEIGHT };
}

export function below(box: Box, taken: number): Box {
  return { ...box, y: box.y + taken, height: box.height - taken };
}

export function ruleAt(x0: number, x1: number, y: number): Shape {
  return { kind: 'rect', x: x0, y, width: x1 - x0, height: RULE_PAINT.lineWidth, fill: SOFT_INK };
}

/** A word, and a line to write on that takes the rest of the room. */
function blank({ type }: Context, word: string, entry: string, [x0, x1]: number[], y: number): Shape[] {
  if (word === '') return [];
  const style = shrunk(type, word, LABEL, (x1 - x0) / 2);
  const taken = type.width(word, style) + 6;
  const entryStyle = shrunk(type, entry, { size: 12, bold: true }, x1 - x0 - taken - 8);
  const [edge, inwards, anchor] = readsRightToLeft(word)
    ? [x1, -1, 'end' as const]
    : [x0, 1, 'start' as const];
  const ends = [edge + inwards * taken, edge + inwards * (x1 - x0)];
  return [
    textAt(word, edge, y, style, anchor),
    ruleAt(Math.min(...ends), Math.max(...ends), y + 3),
    ...(entry ? [textAt(entry, ends[0] + inwards * 4, y - 1, entryStyle, anchor)] : []),
  ];
}

function nameRow(context: Context, name: string, y: number): Shape[] {
  const { body, settings } = context;
  const span = (from: number, to: number): number[] =>
    (readsRightToLeft(settings.words.name) ? [1 - to, 1 - from] : [from, to]).map(
      (share) => body.x + share * body.width,
    );
  return [
    ...blank(context, settings.words.name, name, span(0, 0.64), y),
    ...blank(context, settings.words.date, '', span(0.68, 1), y),
  ];
}

/** The title with a tag at the other end of its line, and under them the name line unless `name` is left out. */
export function heading(context: Context, tag: string, name?: string): Heading {
  const { type, title, body } = context;
  const tagStyle = shrunk(type, tag, { size: 12, bold: true }, 0.4 * body.width);
  const tagWidth = tag ? type.width(tag, tagStyle) + 16 : 0;
  const room = body.width - tagWidth;
  const size = Math.max(SMALLEST_ONE_LINE_TITLE, shrunk(type, title, TITLE, room - 1).size);
  const titleBlock = paragraph(type, title, { ...TITLE, size }, room);
  const isMirrored = readsRightToLeft(title);
  const shapes: Shape[] = title
    ? [placed(titleBlock.shapes, body.x + (isMirrored ? tagWidth : 0), body.y)]
    : [];
  if (tag) {
    const x = isMirrored ? body.x : body.x + body.width;
    shapes.push(textAt(tag, x, body.y + size, tagStyle, isMirrored ? 'start' : 'end'));
  }
  let height = title || tag ? titleBlock.height : 0;
  if (name !== undefined) {
    height += NAME_ROW_HEIGHT;
    shapes.push(...nameRow(context, name, body.y + height - 5));
  }
  return { shapes, rest: below(body, height && height + BELOW_HEADING) };
}

/** A bar to measure, since a printer that shrinks pages to fit spoils an exact cell size. */
export function scaleBar({ body }: Context): Shape[] {
  const [y, length] = [body.y + body.height + FOOTER_HEIGHT - 2, 50];
  const data = `M${body.x} ${y - 5}v5h${length * MM}v-5`;
  return [
    { kind: 'path', data, ...RULE_PAINT },
    textAt(`${length} mm`, body.x + length * MM + 5, y, FOOTNOTE),
  ];
}

export function drawPage({ settings, body }: Context, plan: PlannedPage, index: number, count: number): Page {
  const { width, height } = PAPER_SIZES[settings.paper];
  const { shapes, links } = plan.draw();
  const baseline = body.y + body.height + FOOTER_HEIGHT - 2;
  const folio = count > 1 ? [textAt(String(index + 1), body.x + body.width, baseline, FOOTNOTE, 'end')] : [];
  const description = pageDescription({ page: index + 1, pageCount: count, contents: plan.contents });
  return { width, height, description, shapes: [...shapes, ...folio], links };
}
