// The rules, with small pictures beside them.

import type { Puzzle } from '../../data/puzzle.ts';
import { describeRules } from '../../model/describe.ts';
import { placed, type Shape } from '../../render/drawing.ts';
import { paragraph, stacked } from '../text/paragraph.ts';
import { type Example, examplesFor } from './examples.ts';
import { type Context, RULE_PAINT } from './page.ts';

export interface Panel {
  shapes: Shape[];
  height: number;
}

const TEXT = { size: 9.5 };
const PADDING = 9;
const GAP = 14;
const PICTURE_HEIGHT = 73;
const SMALL_PRINT_HEIGHT = 96;

/** They stand on one line, and shrink together if that is too long. */
function pictureRow(examples: readonly Example[], room: number): Panel & { width: number } {
  const heights = examples.map(({ drawing, hasSmallPrint }) =>
    Math.min(drawing.height, hasSmallPrint ? SMALL_PRINT_HEIGHT : PICTURE_HEIGHT),
  );
  const height = Math.max(0, ...heights);
  let x = 0;
  const shapes = examples.map(({ drawing }, at) => {
    const scale = heights[at] / drawing.height;
    const group = placed(drawing.shapes, x, height - heights[at], scale);
    x += scale * drawing.width + GAP;
    return group;
  });
  const width = Math.max(0, x - GAP);
  const scale = Math.min(1, room / width);
  return { shapes: [placed(shapes, 0, 0, scale)], width: scale * width, height: scale * height };
}

/** With its top left corner at 0, 0; `undefined` if there are to be no rules. */
export function rulesPanel(context: Context, puzzles: readonly Puzzle[]): Panel | undefined {
  const { type, settings, sentences, body } = context;
  if (settings.rules === false) return undefined;
  const examples = settings.example ? examplesFor(context, puzzles) : [];
  const distinct = [...new Set(examples.flatMap(({ remark }) => remark ?? []))];
  const remarks = distinct.map((remark, at) =>
    sentences.example(remark, distinct.length > 1 ? at + 1 : undefined),
  );
  const texts =
    settings.rules === true
      ? [...describeRules(puzzles, settings.lang), ...remarks]
      : settings.rules.split('\n');
  const inner = body.width - 2 * PADDING;
  const pictures = pictureRow(examples, inner);
  const isBeside = examples.length > 0 && pictures.width < 0.45 * inner;
  const textWidth = isBeside ? inner - pictures.width - GAP : inner;
  const text = stacked(
    texts.map((line) => paragraph(type, line, TEXT, textWidth)),
    3,
  );
  const below = examples.length > 0 && !isBeside ? pictures.height + PADDING : 0;
  const content = Math.max(text.height + below, isBeside ? pictures.height : 0);
  const [x, y] = isBeside
    ? [inner - pictures.width, (content - pictures.height) / 2]
    : [(inner - pictures.width) / 2, content - pictures.height];
  const height = content + 2 * PADDING;
  return {
    height,
    shapes: [
      { kind: 'rect', x: 0, y: 0, width: body.width, height, ...RULE_PAINT },
      placed(text.shapes, PADDING, PADDING + (content - below - text.height) / 2),
      placed(pictures.shapes, PADDING + x, PADDING + y),
    ],
  };
}
