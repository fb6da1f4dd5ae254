import { placed, type Shape, type TextShape } from '../../render/drawing.ts';
import { type Typesetter, wordsOf } from './typesetter.ts';

function outlineOf(shape: TextShape, type: Typesetter): Shape[] {
  return type.set(shape).map(({ font, text, x }) => {
    let pen = 0;
    const paths = wordsOf(text).flatMap((word) => {
      const { glyphs, positions } = font.layout(word);
      return glyphs.map((glyph, at) => {
        const { xOffset, yOffset, xAdvance } = positions[at];
        const data = glyph.path.transform(1, 0, 0, -1, pen + xOffset, -yOffset).toSVG();
        pen += xAdvance;
        return data;
      });
    });
    return placed(
      [{ kind: 'path', data: paths.join(''), fill: shape.fill }],
      x,
      shape.y,
      shape.size / font.unitsPerEm,
    );
  });
}

/** Text as the outlines of its letters, so that it looks as in the PDF wherever it is shown. */
export function outlined(shapes: readonly Shape[], type: Typesetter): Shape[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'text') return outlineOf(shape, type);
    return [shape.kind === 'group' ? { ...shape, shapes: outlined(shape.shapes, type) } : shape];
  });
}
