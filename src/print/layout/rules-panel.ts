// The rules, with small pictures beside them.

import { hasClues, PARK, type Puzzle } from '../../data/puzzle.ts';
import { listInWords } from '../../language/en/names.ts';
import { describeRules } from '../../model/describe.ts';
import { clueOf, seenLots } from '../../model/sight.ts';
import { type Drawing, placed, type Shape } from '../../render/drawing.ts';
import { drawGrid } from '../../render/grid.ts';
import { drawStreet } from '../../render/street.ts';
import { paragraph, stacked } from '../text/paragraph.ts';
import { type Context, RULE_PAINT } from './page.ts';

export interface Panel {
  shapes: Shape[];
  height: number;
}

interface Example {
  drawing: Drawing;
  remark?: string;
}

const TEXT = { size: 9.5 };
const PADDING = 9;
const GAP = 14;
const PICTURE_HEIGHT = 73;

/** Right as a Sudoku, with diagonals, and with both. */
const SOLVED = [
  [1, 2, 3, 4],
  [3, 4, 1, 2],
  [4, 3, 2, 1],
  [2, 1, 4, 3],
];

function streetExample(parks: boolean, sums: boolean): Example {
  const heights = parks ? [2, PARK, 1, 3] : [2, 1, 3, 4];
  const seen = heights.filter((_, at) => seenLots(heights)[at]).map(String);
  const clue = clueOf(heights, { size: heights.length, sums });
  const sight = sums ? `${seen.join(' + ')} = ${clue}` : `${clue} buildings (the ${listInWords(seen)})`;
  return {
    drawing: drawStreet(heights, sums),
    remark: `you see ${sight}, as the 1 is hidden.`,
  };
}

function singleLineExample(): Example {
  const givens = [
    [0, 0, 0, 0],
    [1, 0, 4, 0],
    [0, 4, 1, 0],
    [0, 3, 0, 0],
  ];
  const grid = givens.with(0, [2, 1, 3, 4]);
  return { drawing: drawGrid({ size: 4, singleLine: true, left: [3, 0, 0, 0], givens }, { grid }) };
}

function examplesFor(puzzles: readonly Puzzle[]): Example[] {
  const clued = puzzles.filter(hasClues);
  const streets = [false, true].flatMap((sums) => {
    const users = clued.filter((puzzle) => Boolean(puzzle.sums) === sums);
    return users.length > 0
      ? [
          streetExample(
            users.some(({ parks }) => parks),
            sums,
          ),
        ]
      : [];
  });
  const box = puzzles.some((puzzle) => puzzle.box) ? ([2, 2] as [number, number]) : undefined;
  const diagonals = puzzles.some((puzzle) => puzzle.diagonals);
  const needsGrid = box || diagonals || clued.length === 0;
  return [
    ...streets,
    ...(needsGrid
      ? [{ drawing: drawGrid({ size: 4, box, diagonals }, { grid: SOLVED }), remark: 'a finished 4×4 grid.' }]
      : []),
    ...(puzzles.some(({ singleLine }) => singleLine) ? [singleLineExample()] : []),
  ];
}

function pictureRow(examples: readonly Example[]): { shapes: Shape[]; width: number } {
  let x = 0;
  const shapes = examples.map(({ drawing }) => {
    const scale = Math.min(1, PICTURE_HEIGHT / drawing.height);
    const group = placed(drawing.shapes, x, PICTURE_HEIGHT - scale * drawing.height, scale);
    x += scale * drawing.width + GAP;
    return group;
  });
  return { shapes, width: Math.max(0, x - GAP) };
}

/** With its top left corner at 0, 0; `undefined` if there are to be no rules. */
export function rulesPanel({ type, settings, body }: Context, puzzles: readonly Puzzle[]): Panel | undefined {
  if (settings.rules === false) return undefined;
  const examples = settings.example ? examplesFor(puzzles) : [];
  const remark = examples[0]?.remark ? [`Example: ${examples[0].remark}`] : [];
  const texts = settings.rules === true ? [...describeRules(puzzles), ...remark] : settings.rules.split('\n');
  const pictures = pictureRow(examples);
  const inner = body.width - 2 * PADDING;
  const isBeside = examples.length > 0 && pictures.width < 0.45 * inner;
  const textWidth = isBeside ? inner - pictures.width - GAP : inner;
  const text = stacked(
    texts.map((line) => paragraph(type, line, TEXT, textWidth)),
    3,
  );
  const below = examples.length > 0 && !isBeside ? PICTURE_HEIGHT + PADDING : 0;
  const content = Math.max(text.height + below, isBeside ? PICTURE_HEIGHT : 0);
  const [x, y] = isBeside
    ? [inner - pictures.width, (content - PICTURE_HEIGHT) / 2]
    : [(inner - pictures.width) / 2, content - PICTURE_HEIGHT];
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
