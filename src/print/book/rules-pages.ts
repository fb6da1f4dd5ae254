// How to play: the rules that the book's puzzles use, with pictures.
import { hasClues, type Puzzle } from '../../data/puzzle.ts';
import { describeRules } from '../../model/describe.ts';
import { ruleIdsOf } from '../../model/rules.ts';
import { cluesOf } from '../../model/sight.ts';
import { type Drawing, placed } from '../../render/drawing.ts';
import { drawGrid } from '../../render/grid.ts';
import type { Exercise } from '../exercise.ts';
import type { Block } from '../layout/columns.ts';
import { type Example, examplesFor } from '../layout/examples.ts';
import { type Context, SOFT_INK } from '../layout/page.ts';
import { chunks } from '../layout/tiling.ts';
import { type InkedStyle, shrunk, textAt } from '../text/paragraph.ts';
import type { BookPage } from './frame.ts';
import { centred, paragraphBlocks, pictureBlock, sectionPages, space } from './section.ts';

const SAMPLE_SOLUTION = [
  [2, 1, 4, 3],
  [3, 4, 1, 2],
  [4, 2, 3, 1],
  [1, 3, 2, 4],
];

const SAMPLE: Puzzle = { size: 4, ...cluesOf(SAMPLE_SOLUTION) };

const TEXT: InkedStyle = { size: 11 };
const CAPTION: InkedStyle = { size: 9.5, fill: SOFT_INK };
const [STREET_HEIGHT, GRID_SIDE, GAP] = [100, 130, 14];

/** Side by side, each over its caption. */
function gridRow({ type, body }: Context, grids: readonly { drawing: Drawing; caption?: string }[]): Block {
  const side = Math.min(GRID_SIDE, (body.width - 2 * GAP) / 2, body.height / 3);
  const left = (body.width - grids.length * (side + 2 * GAP)) / 2 + GAP;
  return {
    height: side + 2 * GAP,
    draw: () =>
      grids.flatMap(({ drawing, caption }, at) => {
        const x = left + at * (side + 2 * GAP);
        const grid = placed(drawing.shapes, x, 0, side / drawing.width);
        if (!caption) return grid;
        return [
          grid,
          textAt(caption, x + side / 2, side + GAP, shrunk(type, caption, CAPTION, side), 'middle'),
        ];
      }),
  };
}

function streetBlocks(context: Context, { drawing, remark }: Example, hasWords: boolean): Block[] {
  const picture = pictureBlock(context, drawing, context.body.width, STREET_HEIGHT);
  const caption = hasWords && remark ? context.sentences.example(remark) : '';
  return [
    { ...picture, height: picture.height + GAP / 2, keepsWithNext: true },
    centred(context, caption, CAPTION, 3),
    space(1.5 * GAP),
  ];
}

function pictureBlocks(context: Context, puzzles: readonly Puzzle[], hasWords: boolean): Block[] {
  const { samplePuzzle, sampleSolution } = context.sentences;
  const examples = examplesFor(context, puzzles);
  const sample = [
    { drawing: drawGrid(SAMPLE), caption: hasWords ? samplePuzzle : '' },
    { drawing: drawGrid(SAMPLE, { grid: SAMPLE_SOLUTION }), caption: hasWords ? sampleSolution : '' },
  ];
  const hasPlain = puzzles.some((puzzle) => hasClues(puzzle) && ruleIdsOf(puzzle).length === 0);
  const grids = examples
    .filter(({ isStreet }) => !isStreet)
    .map(({ drawing, name }) => ({ drawing, caption: hasWords ? name : '' }));
  return [
    space(GAP / 2),
    ...examples.filter(({ isStreet }) => isStreet).flatMap((one) => streetBlocks(context, one, hasWords)),
    ...chunks([...(hasPlain ? sample : []), ...grids], 2).map((row) => gridRow(context, row)),
  ];
}

/** With the user's own rules the pictures have no captions, since those rules may be in any language. */
export function rulesPages(context: Context, exercises: readonly Exercise[]): BookPage[] {
  const { rules, example, words, lang } = context.settings;
  if (rules === false) return [];
  const puzzles = exercises.map(({ puzzle }) => puzzle);
  const promise = exercises.every(({ status }) => status === 'unique') ? [context.sentences.oneSolution] : [];
  const texts = rules === true ? [...describeRules(puzzles, lang), ...promise] : rules.split('\n');
  return sectionPages(context, words.rules, { kind: 'rules' }, [
    ...texts.flatMap((text) => paragraphBlocks(context, text, TEXT)),
    ...(example ? pictureBlocks(context, puzzles, rules === true) : []),
  ]);
}
