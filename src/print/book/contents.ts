// The table of contents.
import type { Shape } from '../../render/drawing.ts';
import { type Context, SOFT_INK } from '../layout/page.ts';
import { clipped, type InkedStyle, textAt } from '../text/paragraph.ts';
import type { BookPage } from './frame.ts';
import { type SectionBlock, sectionPages } from './section.ts';

export interface ContentsLine {
  /** A chapter's. */
  number?: number;
  title: string;
  note?: string;
  /** From 0. It is asked for when all pages have their places. */
  page(): number;
}

const TITLE: InkedStyle = { size: 12, bold: true };
const PLAIN: InkedStyle = { size: 12 };
const NOTE: InkedStyle = { size: 9.5, fill: SOFT_INK };
const [LINE_HEIGHT, BASELINE] = [27, 17];
const [INDENT, PAGE_COLUMN, GAP, DOT_STRIDE] = [26, 32, 10, 5];

/** The dots of all lines stand under each other. */
function leader(from: number, to: number): Shape[] {
  const count = Math.max(0, Math.floor((to - from) / DOT_STRIDE));
  return Array.from({ length: count }, (_, at) => ({
    kind: 'circle',
    ...{ x: to - at * DOT_STRIDE, y: BASELINE - 0.6, radius: 0.55, fill: SOFT_INK },
  }));
}

export function contentsPages(context: Context, lines: readonly ContentsLine[]): BookPage[] {
  const { type, body, settings } = context;
  const end = body.width - PAGE_COLUMN;
  const notesWidth = Math.max(...lines.map(({ note = '' }) => type.width(note, NOTE)));
  const titlesWidth = Math.max(...lines.map(({ title, note }) => (note ? type.width(title, TITLE) : 0)));
  const notesAt = INDENT + titlesWidth + GAP;
  const hasRoomForNotes = notesAt + notesWidth <= end;
  const blocks = lines.map(({ number, page, ...line }): SectionBlock => {
    const title = clipped(type, line.title, TITLE, end - INDENT);
    const note = hasRoomForNotes ? line.note : undefined;
    const taken = note ? notesAt + type.width(note, NOTE) : INDENT + type.width(title, TITLE);
    return {
      height: LINE_HEIGHT,
      target: page,
      draw: () => [
        ...(number ? [textAt(String(number), 0, BASELINE, { ...PLAIN, fill: SOFT_INK })] : []),
        textAt(title, INDENT, BASELINE, TITLE),
        ...(note ? [textAt(note, notesAt, BASELINE, NOTE)] : []),
        ...leader(taken + GAP / 2, end),
        textAt(String(page() + 1), body.width, BASELINE, PLAIN, 'end'),
      ],
    };
  });
  return sectionPages(context, settings.words.contents, { kind: 'contents' }, blocks);
}
