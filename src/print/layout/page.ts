// What every page has: its size, margins, heading and footer. Lengths are in points.

import type { PaperWords } from '../../language/areas/paper.ts';
import type { PageContents } from '../../language/facts/paper.ts';
import { type Box, type Drawing, placed, type Shape } from '../../render/drawing.ts';
import { PALETTES } from '../../render/palette.ts';
import type { Settings } from '../options.ts';
import { MM } from '../paper.ts';
import { readsRightToLeft } from '../text/direction.ts';
import { type InkedStyle, paragraph, shrunk, textAt } from '../text/paragraph.ts';
import type { Typesetter } from '../text/typesetter.ts';

export const SOFT_INK: string = PALETTES.print.softInk;
export const RULE_PAINT: { stroke: string; lineWidth: number } = { stroke: SOFT_INK, lineWidth: 0.5 };

export const FOOTER_HEIGHT = 16;
const TITLE: InkedStyle = { size: 19, bold: true };
const SMALLEST_ONE_LINE_TITLE = 14;
const LABEL: InkedStyle = { size: 10.5 };
export const FOOTNOTE: InkedStyle = { size: 8, fill: SOFT_INK };
const NAME_ROW_HEIGHT = 30;
const BELOW_HEADING = 12;

/** To an address, or to a page of this file, from 0, that has a bookmark. */
export type Link = Box & ({ url: string } | { page: number });

export interface Bookmark {
  title: string;
  /** It goes under the last one that is not. */
  isNested?: boolean;
}

export interface Content {
  shapes: Shape[];
  links: Link[];
}

export interface Page extends Drawing, Content {}

/** A page that is known to fit. It is drawn only when asked for, so that a book is never held whole. */
export interface PlannedPage {
  contents: PageContents;
  /** For the sections that start on it. */
  bookmarks?: Bookmark[];
  draw(): Content;
}

export interface Layout {
  title: string;
  /** What its text was measured with. */
  type: Typesetter;
  pageCount: number;
  /** From 0. */
  page(index: number): Page;
  bookmarksOf(index: number): readonly Bookmark[];
}

export interface Context {
  type: Typesetter;
  settings: Settings;
  sentences: PaperWords;
  title: string;
  /** The page without its margins and footer. */
  body: Box;
}

export interface Heading {
  shapes: Shape[];
  /** What is left of the body. */
  rest: Box;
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

/** `finish` draws a page with whatever surrounds it. */
export function layoutOf<Planned extends PlannedPage>(
  { title, type, settings, sentences }: Context,
  pages: readonly Planned[],
  finish: (page: Planned, index: number) => Content,
): Layout {
  const [{ width, height }, pageCount] = [settings.paper, pages.length];
  return {
    ...{ title, type, pageCount },
    page(index) {
      const description = sentences.pageDescription({
        page: index + 1,
        pageCount,
        contents: pages[index].contents,
      });
      return { width, height, description, ...finish(pages[index], index) };
    },
    bookmarksOf: (index) => pages[index].bookmarks ?? [],
  };
}
