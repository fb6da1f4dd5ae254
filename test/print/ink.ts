// Where the ink of a page lies, worked out from its drawing data and the letters' real outlines.
import type { Typesetter } from '../../src/print/text/typesetter.ts';
import type { Shape, TextShape } from '../../src/render/drawing.ts';
import { PALETTES } from '../../src/render/palette.ts';

export interface Ink {
  text?: string;
  size?: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function textInk(shape: TextShape, type: Typesetter): Ink[] {
  const runs = type.set(shape).filter(({ text }) => text.trim() !== '');
  if (runs.length === 0) return [];
  const boxes = runs.map(({ font, text, x }) => {
    const { minX, minY, maxX, maxY } = font.layout(text).bbox;
    const scale = shape.size / font.unitsPerEm;
    return [x + minX * scale, shape.y - maxY * scale, x + maxX * scale, shape.y - minY * scale];
  });
  const [left, top] = [0, 1].map((at) => Math.min(...boxes.map((box) => box[at])));
  const [right, bottom] = [2, 3].map((at) => Math.max(...boxes.map((box) => box[at])));
  return [{ text: shape.text, size: shape.size, left, top, right, bottom }];
}

function stroke([x0, y0]: readonly number[], [x1, y1]: readonly number[]): Ink {
  return { left: Math.min(x0, x1), top: Math.min(y0, y1), right: Math.max(x0, x1), bottom: Math.max(y0, y1) };
}

/** Text, and the straight lines that it must not touch. */
export function inkOf(shapes: readonly Shape[], type: Typesetter): Ink[] {
  return shapes.flatMap((shape): Ink[] => {
    if (shape.kind === 'text') return textInk(shape, type);
    // A grey line runs behind the digits on purpose.
    if (shape.kind === 'line' && shape.stroke !== PALETTES.print.grey)
      return shape.points.slice(1).map((point, at) => stroke(shape.points[at], point));
    if (shape.kind === 'rect') {
      const [x0, y0, x1, y1] = [shape.x, shape.y, shape.x + shape.width, shape.y + shape.height];
      return [
        [x0, y0],
        [x1, y1],
      ].flatMap((corner) => [stroke(corner, [x0, y1]), stroke(corner, [x1, y0])]);
    }
    if (shape.kind !== 'group') return [];
    const { x, y, scale, turned } = shape;
    const inks = inkOf(shape.shapes, type).map((ink) =>
      turned ? { ...ink, left: ink.top, right: ink.bottom, top: -ink.right, bottom: -ink.left } : ink,
    );
    return inks.map(({ text, size, left, top, right, bottom }) => ({
      text,
      size: size && size * scale,
      left: x + left * scale,
      top: y + top * scale,
      right: x + right * scale,
      bottom: y + bottom * scale,
    }));
  });
}

export function overlap(a: Ink, b: Ink): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
