// Text and pictures that run on from page to page, under one heading.
import type { PageContents } from '../../language/facts/paper.ts';
import { type Drawing, placed, type Shape } from '../../render/drawing.ts';
import { PALETTES } from '../../render/palette.ts';
import { type Block, drawColumns, flow } from '../layout/columns.ts';
import { below, type Context, type Link } from '../layout/page.ts';
import { type InkedStyle, LEADING, paragraph, shrunk, textAt, wrap } from '../text/paragraph.ts';
import type { BookPage } from './frame.ts';

export interface SectionBlock extends Block {
  /** The whole block is a link to this page, from 0. */
  target?(): number;
}

const HEADING: InkedStyle = { size: 24, bold: true };
const HEADING_HEIGHT = 52;

/** The short, thick rule that goes with headings. */
export function accent(x: number, y: number): Shape {
  return { kind: 'rect', x, y, width: 36, height: 2.5, fill: PALETTES.print.ink };
}

export function space(height: number): Block {
  return { height, draw: () => [] };
}

/** A block for each line, so that a page may end within it, though not after its first line or before its last. */
export function paragraphBlocks({ type, body }: Context, text: string, style: InkedStyle): Block[] {
  const { shapes } = paragraph(type, text, style, body.width);
  return shapes.map((line, at) => ({
    height: style.size * (LEADING + (at === shapes.length - 1 ? 0.7 : 0)),
    keepsWithNext: at < shapes.length - 1 && (at === 0 || at === shapes.length - 2),
    draw: () => [{ ...line, y: style.size }],
  }));
}

/** Lines of even length, each in the middle of the body. The type shrinks until there are at most `mostLines`. */
export function centred({ type, body }: Context, text: string, wanted: InkedStyle, mostLines: number): Block {
  if (text === '') return space(0);
  const style = { ...wanted };
  const linesIn = (width: number): string[] => wrap(type, text, style, width);
  const longestWord = (): number => Math.max(...text.split(' ').map((word) => type.width(word, style)));
  const cutsWord = (): boolean => longestWord() > body.width && style.size > 0.6 * wanted.size;
  while (linesIn(body.width).length > mostLines || cutsWord()) style.size *= 0.95;
  const count = linesIn(body.width).length;
  const least = longestWord() > body.width ? 0 : longestWord();
  let width = body.width;
  while (count > 1 && 0.97 * width > least && linesIn(0.97 * width).length === count) width *= 0.97;
  const lines = linesIn(width);
  return {
    height: 1.2 * style.size * lines.length,
    draw: () =>
      lines.map((line, at) => textAt(line, body.width / 2, style.size * (0.95 + 1.2 * at), style, 'middle')),
  };
}

/** In the middle of the body, as large as fits. */
export function pictureBlock({ body }: Context, drawing: Drawing, width: number, height: number): Block {
  const scale = Math.min(width / drawing.width, height / drawing.height);
  return {
    height: scale * drawing.height,
    draw: () => [placed(drawing.shapes, (body.width - scale * drawing.width) / 2, 0, scale)],
  };
}

export function sectionPages(
  { type, body }: Context,
  title: string,
  contents: PageContents,
  blocks: readonly SectionBlock[],
): (BookPage & { blocks: readonly Block[] })[] {
  const style = shrunk(type, title, HEADING, body.width);
  const heading = [textAt(title, body.x, body.y + 18, style), accent(body.x, body.y + 29)];
  const areaOn = (page: number) => (page === 0 ? below(body, HEADING_HEIGHT) : body);
  return flow(blocks, (page) => areaOn(page).height).map((column: SectionBlock[], at) => ({
    contents,
    blocks: column,
    section: title,
    hasHeading: at === 0,
    bookmarks: at === 0 ? [{ title }] : [],
    draw() {
      let { y } = areaOn(at);
      const links = column.flatMap(({ height, target }): Link[] => {
        y += height;
        return target ? [{ ...body, y: y - height, height, page: target() }] : [];
      });
      return {
        shapes: [...(at === 0 ? heading : []), ...drawColumns([column], areaOn(at), body.width)],
        links,
      };
    },
  }));
}
