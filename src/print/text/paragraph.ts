import { LineBreaker } from 'linebreak';
import type { TextShape } from '../../render/drawing.ts';
import { PALETTES } from '../../render/palette.ts';
import { hasRightToLeft, LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, readsRightToLeft } from './direction.ts';
import { charactersOf, type TextStyle, type Typesetter } from './typesetter.ts';

export interface InkedStyle extends TextStyle {
  fill?: string;
}

/** Shapes that start at 0, 0 and reach down to `height`. */
export interface TextBlock {
  shapes: TextShape[];
  height: number;
}

/** From one baseline to the next, as a multiple of the font size. */
export const LEADING = 1.38;

export function textAt(
  text: string,
  x: number,
  y: number,
  style: InkedStyle,
  anchor?: TextShape['anchor'],
): TextShape {
  return { kind: 'text', x, y, text, anchor, fill: PALETTES.print.ink, ...style };
}

/** Unicode allows a break between a number and its counter, and so within a cell's name such as 2行3列. */
function holdTogether(before: string, after: string): boolean {
  if (/\d$/.test(before)) return /^\p{Script=Han}/u.test(after);
  return /\d行$/.test(before) && /^\d/.test(after);
}

function unbreakableParts(text: string): string[] {
  const parts: string[] = [];
  for (const { substring } of new LineBreaker(text)) {
    if (holdTogether(parts.at(-1) ?? '', substring)) parts[parts.length - 1] += substring;
    else parts.push(substring);
  }
  return parts;
}

/** Lines no wider than `width`. A word that is wider on its own is cut. */
export function wrap(type: Typesetter, text: string, style: TextStyle, width: number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const substring of unbreakableParts(text)) {
    const isTooWide = type.width(substring.trimEnd(), style) > width;
    for (const part of isTooWide ? charactersOf(substring) : [substring]) {
      if (line !== '' && used + type.width(part.trimEnd(), style) > width) {
        lines.push(line.trimEnd());
        [line, used] = ['', 0];
      }
      line += part;
      used += type.width(part, style);
    }
  }
  return [...lines, line.trimEnd()];
}

/** A right-to-left paragraph is set against the right edge. */
export function paragraph(type: Typesetter, text: string, style: InkedStyle, width: number): TextBlock {
  const rightToLeft = readsRightToLeft(text);
  // Each line is printed on its own, so it has to carry the direction of the whole.
  const mark = rightToLeft ? RIGHT_TO_LEFT_MARK : hasRightToLeft(text) ? LEFT_TO_RIGHT_MARK : '';
  const shapes = wrap(type, text, style, width).map((line, at) =>
    textAt(
      mark + line,
      rightToLeft ? width : 0,
      style.size * (1 + at * LEADING),
      style,
      rightToLeft ? 'end' : 'start',
    ),
  );
  return { shapes, height: shapes.length * style.size * LEADING };
}

export function stacked(blocks: readonly TextBlock[], gap: number): TextBlock {
  const shapes: TextShape[] = [];
  let top = 0;
  for (const block of blocks) {
    shapes.push(...block.shapes.map((shape) => ({ ...shape, y: shape.y + top })));
    top += block.height + gap;
  }
  return { shapes, height: Math.max(0, top - gap) };
}

/** The style, made smaller if that is needed for the text to stay on one line. */
export function shrunk(type: Typesetter, text: string, style: InkedStyle, width: number): InkedStyle {
  return { ...style, size: style.size * Math.min(1, width / type.width(text, style)) };
}

/** The text, or as much of it as fits on one line before an ellipsis. */
export function clipped(type: Typesetter, text: string, style: TextStyle, width: number): string {
  if (type.width(text, style) <= width) return text;
  return `${wrap(type, text, style, width - type.width('…', style))[0]}…`;
}
