// A worked solution: numbered steps, and beside every few of them the grid as they leave it.

import { WORKED_SOLUTION } from '../../language/en/paper.ts';
import { type Box, placed, type Shape, type TextShape } from '../../render/drawing.ts';
import type { WorkedStep } from '../exercise.ts';
import { LEADING, textAt, wrap } from '../text/paragraph.ts';
import { joined } from './captions.ts';
import { answerCaption, type Entry } from './key-pages.ts';
import { below, type Context, heading, type PlannedPage, ruleAt } from './page.ts';
import { legendOf, pictureSide, stagePicture } from './stage-picture.ts';
import { captionOf } from './tile.ts';

const TEXT = { size: 9 };
const LINE = TEXT.size * LEADING;
const NUMBER_COLUMN = 28;
const INDENT = 11;
const MAX_INDENTS = 6;
const BETWEEN_STEPS = 3.5;
const BETWEEN_STAGES = 14;
const BESIDE_PICTURE = 10;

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
    // A no-break space keeps the closing number from standing alone on a line.
    const glued = text.replace(/ (?=\S{1,3}$)/, '\u00a0');
    return wrap(type, glued, TEXT, width - indent).map(
      (part): Line => ({ text: part, indent, height: LINE }),
    );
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
    const stage: Stage = { lines: [...overflow] };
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

function textOf(lines: readonly Line[]): TextShape[] {
  let y = TEXT.size;
  return lines.flatMap(({ text, indent, number, height }) => {
    const shapes = [textAt(text, indent, y, TEXT)];
    if (number) shapes.unshift(textAt(`${number}.`, NUMBER_COLUMN - 5, y, { ...TEXT, bold: true }, 'end'));
    y += height;
    return shapes;
  });
}

/** A little smaller than wanted, if that makes room for one more picture on a page. */
function sideWithin({ width, height }: Box, wanted: number): number {
  const side = Math.min(wanted, width / 2);
  const rows = Math.round(height / (side + BETWEEN_STAGES));
  return Math.min(side, height / rows - BETWEEN_STAGES);
}

export function workedPages(context: Context, entry: Entry): PlannedPage[] {
  const { puzzle, steps } = entry.exercise;
  if (!steps?.length) return [];
  const top = heading(context, WORKED_SOLUTION);
  const { number, note } = answerCaption(context, entry);
  const caption = captionOf(context, { number, note: joined(note, legendOf(puzzle)) }, top.rest.width);
  const area = below(top.rest, caption.height + BETWEEN_STAGES / 2);
  const side = sideWithin(area, pictureSide(puzzle));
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
        shapes.push(stagePicture(puzzle, steps.slice(0, from), steps.slice(from, stage.stepsDone), side));
      }
      const group = placed(shapes, area.x, y);
      y += stageHeight(stage, side);
      return group;
    });
  };
  return pages.map((stages, at) => ({
    contents: { kind: 'worked', number: entry.number },
    bookmark: at === 0 ? `${WORKED_SOLUTION} ${entry.number} ${entry.sheet}`.trim() : undefined,
    draw: () => ({
      shapes: [...top.shapes, placed(caption.shapes, top.rest.x, top.rest.y), ...drawStages(stages)],
      links: [],
    }),
  }));
}
