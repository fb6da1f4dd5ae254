// A worked solution: numbered steps, and beside every few of them the grid as they leave it.
import { EMPTY, emptyGrid, type Grid, type Puzzle } from '../../model/puzzle.ts';
import { placed, type Shape, type TextShape } from '../../render/drawing.ts';
import { CELL, drawGrid, gridExtent } from '../../render/grid.ts';
import type { WorkedStep } from '../exercise.ts';
import { LEADING, textAt, wrap } from '../text/paragraph.ts';
import { answerCaption, type Entry } from './key-pages.ts';
import { below, type Context, heading, MM, type PlannedPage, ruleAt } from './page.ts';
import { captionOf } from './tile.ts';

const TEXT = { size: 9 };
const LINE = TEXT.size * LEADING;
const NUMBER_COLUMN = 28;
const INDENT = 11;
const MAX_INDENTS = 6;
const BETWEEN_STEPS = 3.5;
const BETWEEN_STAGES = 14;
const BESIDE_PICTURE = 10;
const TITLE = 'Worked solution';

interface Line {
  text: string;
  indent: number;
  /** On the first line of a step. */
  number?: number;
  /** With the space after it. */
  height: number;
}

/** Lines of text beside one picture. */
interface Stage {
  lines: Line[];
  /** How many steps the picture shows done. A step that runs over from the page before has no picture. */
  stepsDone?: number;
}

interface Measures {
  /** The side of the picture. */
  side: number;
  textWidth: number;
  pageHeight: number;
}

function heightOf(lines: readonly Line[]): number {
  return lines.reduce((total, { height }) => total + height, 0);
}

function stageHeight({ lines, stepsDone }: Stage, side: number): number {
  return Math.max(heightOf(lines), stepsDone === undefined ? 0 : side) + BETWEEN_STAGES;
}

function linesOf({ type }: Context, { paragraphs }: WorkedStep, number: number, width: number): Line[] {
  const lines = paragraphs.flatMap(({ text, depth }) => {
    const indent = NUMBER_COLUMN + INDENT * Math.min(depth, MAX_INDENTS);
    return wrap(type, text, TEXT, width - indent).map((part): Line => ({ text: part, indent, height: LINE }));
  });
  lines[0].number = number;
  lines[lines.length - 1].height += BETWEEN_STEPS;
  return lines;
}

/** A stage ends when its text is as tall as its picture and there is something new to show, or the page ends. */
function paginate(
  steps: readonly WorkedStep[],
  linesByStep: Line[][],
  { side, pageHeight }: Measures,
): Stage[][] {
  const pages: Stage[][] = [[]];
  let used = 0;
  let next = 0;
  let overflow: Line[] = [];
  while (next < steps.length || overflow.length > 0) {
    const stage: Stage = { lines: overflow };
    const room = pageHeight - used;
    let hasNews = false;
    while (overflow.length === 0 && next < steps.length && room >= side) {
      const height = heightOf(stage.lines) + heightOf(linesByStep[next]);
      const startsPage = used === 0 && stage.lines.length === 0;
      if ((height > room && !startsPage) || (height > side && hasNews)) break;
      stage.lines.push(...linesByStep[next]);
      hasNews ||= steps[next].place.length > 0;
      stage.stepsDone = ++next;
    }
    overflow = [];
    while (heightOf(stage.lines) > room && stage.lines.length > 1)
      overflow.unshift(...stage.lines.splice(-1));
    if (stage.lines.length > 0) pages[pages.length - 1].push(stage);
    used += stageHeight(stage, side);
    if (stage.lines.length === 0 || overflow.length > 0) {
      pages.push([]);
      used = 0;
    }
  }
  return pages;
}

function gridAfter(puzzle: Puzzle, steps: readonly WorkedStep[], count: number): Grid {
  const grid = emptyGrid(puzzle.size);
  for (const { row, col, value } of steps.slice(0, count).flatMap(({ place }) => place))
    grid[row][col] = value;
  return grid;
}

function textOf(lines: readonly Line[]): TextShape[] {
  let y = TEXT.size;
  return lines.flatMap(({ text, indent, number, height }) => {
    const shapes = [textAt(text, indent, y, TEXT)];
    if (number) shapes.unshift(textAt(`${number}.`, NUMBER_COLUMN - 5, y, { ...TEXT, bold: true }, 'end'));
    y += height;
    return shapes;
  });
}

/** The cells decided since the picture before are ringed. */
function picture(
  puzzle: Puzzle,
  steps: readonly WorkedStep[],
  from: number,
  to: number,
  side: number,
): Shape {
  const before = gridAfter(puzzle, steps, from);
  const ringed = steps
    .slice(from, to)
    .flatMap(({ place }) => place)
    .filter(({ row, col }) => before[row][col] === EMPTY);
  const drawing = drawGrid(puzzle, { grid: gridAfter(puzzle, steps, to), coordinates: true, ringed });
  return placed(drawing.shapes, 0, 0, side / drawing.width);
}

export function workedPages(context: Context, entry: Entry): PlannedPage[] {
  const { puzzle, steps } = entry.exercise;
  if (!steps?.length) return [];
  const top = heading(context, TITLE);
  const caption = captionOf(context, answerCaption(context, entry), top.rest.width);
  const area = below(top.rest, caption.height + BETWEEN_STAGES / 2);
  const cell = Math.min(6.5, Math.max(4.8, 42 / puzzle.size)) * MM;
  const side = Math.min(0.52 * area.width, (cell * gridExtent(puzzle, { coordinates: true })) / CELL);
  const measures = { side, textWidth: area.width - side - BESIDE_PICTURE, pageHeight: area.height };
  const linesByStep = steps.map((step, at) => linesOf(context, step, at + 1, measures.textWidth));
  const pages = paginate(steps, linesByStep, measures);
  const pictured = pages.flat().flatMap(({ stepsDone }) => stepsDone ?? []);
  const drawStages = (stages: Stage[]): Shape[] => {
    let y = area.y;
    return stages.map((stage) => {
      const shapes = [
        ruleAt(0, area.width, -BETWEEN_STAGES / 2),
        placed(textOf(stage.lines), side + BESIDE_PICTURE, 0),
      ];
      if (stage.stepsDone) {
        const from = pictured[pictured.indexOf(stage.stepsDone) - 1] ?? 0;
        shapes.push(picture(puzzle, steps, from, stage.stepsDone, side));
      }
      const group = placed(shapes, area.x, y);
      y += stageHeight(stage, side);
      return group;
    });
  };
  return pages.map((stages, at) => ({
    description: `worked solution of puzzle ${entry.number}`,
    bookmark: at === 0 ? `${TITLE} ${entry.number} ${entry.sheet}`.trim() : undefined,
    draw: () => ({
      shapes: [...top.shapes, placed(caption.shapes, top.rest.x, top.rest.y), ...drawStages(stages)],
      links: [],
    }),
  }));
}
