// What surrounds a book's page: the running head and the foot, mirrored on facing pages.
import { placed, type Shape } from '../../render/drawing.ts';
import { type Content, type Context, type PlannedPage, ruleAt, SOFT_INK } from '../layout/page.ts';
import { clipped, type InkedStyle, textAt } from '../text/paragraph.ts';
import { FOOT_HEIGHT, MARGIN } from './margins.ts';

export interface BookPage extends PlannedPage {
  /** For the running head. A page without one has no number either, as is usual for titles and blanks. */
  section?: string;
  /** It opens its section under a large heading, so it has a number and no running head. */
  hasHeading?: boolean;
  /** For the foot, beside the spine. It is asked for when all pages have their places. */
  footnote?(): string;
}

const SECTION: InkedStyle = { size: 9, bold: true };
const ASIDE: InkedStyle = { size: 8.5, fill: SOFT_INK };
const FOLIO: InkedStyle = { size: 10, bold: true };
const HEAD_BASELINE = MARGIN + 9;
const BELOW_FOOT_BASELINE = 3;

function headAndFoot({ type, title, body }: Context, page: BookPage, number: number): Shape[] {
  if (page.section === undefined) return [];
  const isRight = number % 2 === 1;
  const atEdge = (right: boolean, text: string, y: number, style: InkedStyle, share: number): Shape[] => {
    const line = clipped(type, text, style, share * body.width);
    return line
      ? [textAt(line, right ? body.x + body.width : body.x, y, style, right ? 'end' : 'start')]
      : [];
  };
  const foot = body.y + body.height + FOOT_HEIGHT - BELOW_FOOT_BASELINE;
  const sectionShare = Math.min(0.6, (type.width(page.section, SECTION) + 1) / body.width);
  const head = [
    ...atEdge(isRight, page.section, HEAD_BASELINE, SECTION, sectionShare),
    ...atEdge(!isRight, title, HEAD_BASELINE, ASIDE, 0.95 - sectionShare),
    ruleAt(body.x, body.x + body.width, HEAD_BASELINE + 5),
  ];
  return [
    ...(page.hasHeading ? [] : head),
    ...atEdge(isRight, String(number), foot, FOLIO, 0.2),
    ...atEdge(!isRight, page.footnote?.() ?? '', foot, ASIDE, 0.75),
  ];
}

/** Every page is planned as a right-hand one. A left-hand page is moved out from the spine on its other side. */
export function framed(context: Context, page: BookPage, index: number): Content {
  const { shapes, links } = page.draw();
  const shift = index % 2 === 0 ? 0 : MARGIN - context.body.x;
  return {
    shapes: [placed([...shapes, ...headAndFoot(context, page, index + 1)], shift, 0)],
    links: links.map((link) => ({ ...link, x: link.x + shift })),
  };
}
