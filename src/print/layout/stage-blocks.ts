// One stage of a worked solution as blocks of a column: a rule, the picture, the cases, and the text.
import type { Puzzle } from '../../data/puzzle.ts';
import type { Move } from '../../model/step.ts';
import { drawCase } from '../../render/case.ts';
import { placed, type Shape } from '../../render/drawing.ts';
import { drawMove } from '../../render/move.ts';
import { LEADING, textAt, wrap } from '../text/paragraph.ts';
import type { Block } from './columns.ts';
import { type Context, ruleAt } from './page.ts';
import { gridAfter, pencilMarksOf, type Stage, shownIn } from './stages.ts';
import { chunks } from './tiling.ts';

const ABOVE_PICTURE = 5;
const BELOW_PICTURE = 3;
/** Beside text of this size, a case is drawn as it comes. */
const CASE_TEXT_SIZE = 8;
const BETWEEN_CASES = 8;
const BETWEEN_MOVES = 3;
const BETWEEN_STAGES = 8;
/** A text of up to this many lines stays whole under its picture. */
const LINES_KEPT = 20;

/** One puzzle's solution, and how it is set. */
export interface Working extends Context {
  puzzle: Puzzle;
  moves: readonly Move[];
  isPlain: boolean;
  hasPencilMarks: boolean;
  textSize: number;
  /** Of a column. */
  width: number;
}

function stageHead({ width, textSize, sentences }: Working, { moves }: Stage): Block {
  const rule = ruleAt(0, width, 0);
  if (!moves[0].isKey) return { height: ABOVE_PICTURE, keepsWithNext: true, draw: () => [rule] };
  const size = textSize;
  const tag = textAt(`★ ${sentences.keyMove}`, 0, size + 4, { size, bold: true });
  return { height: size + 4 + ABOVE_PICTURE, keepsWithNext: true, draw: () => [rule, tag] };
}

function stagePicture(
  { puzzle, moves, isPlain, hasPencilMarks, width, settings }: Working,
  stage: Stage,
  side: number,
): Block {
  const draw = (): Shape[] => {
    const earlier = moves.slice(0, stage.start);
    const drawing = drawMove(puzzle, shownIn(stage), {
      grid: gridAfter(puzzle, [...earlier, ...stage.moves]),
      marks: hasPencilMarks ? pencilMarksOf(puzzle, earlier, stage) : [],
      coordinates: !isPlain,
      lang: settings.lang,
    });
    return [placed(drawing.shapes, (width - side) / 2, 0, side / drawing.width)];
  };
  return { height: side + BELOW_PICTURE, keepsWithNext: true, draw };
}

function caseRows({ puzzle, width, textSize }: Working, { cases = [], clues }: Move): Block[] {
  const pictures = cases.map((one) => drawCase(puzzle, one, clues));
  const widest = Math.max(...pictures.map((picture) => picture.width));
  const scale = Math.min(textSize / CASE_TEXT_SIZE, width / widest);
  const stride = scale * widest + BETWEEN_CASES;
  return chunks(pictures, Math.max(1, Math.floor((width + BETWEEN_CASES) / stride))).map((row) => ({
    height: scale * row[0].height + BELOW_PICTURE,
    keepsWithNext: true,
    draw: () => row.map(({ shapes }, at) => placed(shapes, at * stride, 0, scale)),
  }));
}

/** A case starts with a bullet, and hangs from it. */
function moveText({ type, width, textSize, moves }: Working, { text }: Move, number: number): Block[] {
  const [plain, bold] = [{ size: textSize }, { size: textSize, bold: true }];
  const margin = type.width(`${moves.length}.`, bold) + 0.4 * plain.size;
  const lines = text.split('\n').flatMap((paragraph) => {
    const isCase = paragraph.startsWith('- ');
    const indent = margin + (isCase ? plain.size : 0);
    // No-break spaces keep the closing number from standing alone on a line, and a short row such as [2 1 3] whole.
    const glued = paragraph
      .slice(isCase ? 2 : 0)
      .replace(/ (?=\S{1,3}$)/, '\u00a0')
      .replace(/\[[^\]]{1,17}\]/g, (row) => row.replaceAll(' ', '\u00a0'));
    return wrap(type, glued, plain, width - indent).map((part, at) => [
      ...(isCase && at === 0 ? [textAt('•', margin, plain.size, plain)] : []),
      textAt(part, indent, plain.size, plain),
    ]);
  });
  lines[0].unshift(textAt(`${number}.`, margin - 0.4 * plain.size, plain.size, bold, 'end'));
  return lines.map((shapes, at) => ({
    height: plain.size * LEADING + (at === lines.length - 1 ? BETWEEN_MOVES : 0),
    keepsWithNext: at < lines.length - 1 && (at < LINES_KEPT || at === lines.length - 2),
    draw: () => shapes,
  }));
}

/** The text is set once, for pictures of any side. */
export function stageBlocks(working: Working, stage: Stage): (side: number) => Block[] {
  const texts = stage.moves.flatMap((move, at) => moveText(working, move, stage.start + at + 1));
  const last = texts[texts.length - 1];
  last.height += BETWEEN_STAGES;
  // Moves that share a picture stay with it.
  if (stage.moves.length > 1) for (const line of texts) line.keepsWithNext = line !== last;
  const below = [...caseRows(working, stage.moves[0]), ...texts];
  return (side) => [stageHead(working, stage), stagePicture(working, stage, side), ...below];
}
