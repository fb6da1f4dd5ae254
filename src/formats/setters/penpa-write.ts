import { type Grid, hasClues, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import type { Publishing } from '../format.ts';
import { partsOf } from '../rules.ts';
import { between, cellsOf, isCell, moved, numbersOf, STEPS } from './board.ts';
import { captionOf } from './caption.ts';
import { type Canvas, Drawing, indexOf } from './drawing.ts';
import { outlinesOf } from './outlines.ts';
import { deflated } from './packing.ts';
import { escaped, packedLines } from './penpa-text.ts';

const SITE = 'https://swaroopg92.github.io/penpa-edit/';
/** The release whose layout this is. */
const VERSION = [3, 2, 3];
const CELL_PIXELS = 38;
const [BLACK, THICK] = [1, 2];
/** Penpa's sizes of text, by the number of digits. */
const TEXT_SIZES = ['1', '1', '1', '6'];
const SMALL_TEXT = '5';

function drawWalls(labels: Grid, drawing: Drawing): void {
  for (const cell of cellsOf(drawing.size)) {
    for (const step of STEPS.slice(1, 3)) {
      const next = moved(cell, step);
      if (!isCell(drawing.size, next) || labels[cell.row][cell.col] === labels[next.row][next.col]) continue;
      const ends = [-0.5, 0.5].map((times) =>
        moved(between(cell, next), { row: step.col, col: step.row }, times),
      );
      drawing.add('lineE', ends, THICK);
    }
  }
}

function drawingOf(puzzle: Puzzle): Drawing {
  const drawing = new Drawing(puzzle.size);
  for (const { point, text } of numbersOf(puzzle))
    drawing.add('number', [point], [text, BLACK, TEXT_SIZES[text.length] ?? SMALL_TEXT]);
  const labels = outlinesOf('penpa', puzzle);
  if (labels) drawWalls(labels, drawing);
  for (const { links } of partsOf(puzzle)) links?.penpa?.write(puzzle, drawing);
  return drawing;
}

/** Penpa compares this as text. Of its six lists the fifth has the numbers, sorted as text and without the givens. */
function answerOf(puzzle: Puzzle, solution: Grid, canvas: Canvas): string {
  const entries = cellsOf(puzzle.size)
    .filter(({ row, col }) => solution[row][col] > 0 && !puzzle.givens?.[row][col])
    .map((cell) => `${indexOf(canvas, cell)},${solution[cell.row][cell.col]}`);
  return JSON.stringify([[], [], [], [], entries.sort(), []]);
}

export function writePenpa(puzzle: Puzzle, publishing: Publishing = {}): string {
  const { size } = puzzle;
  const margin = hasClues(puzzle) ? 1 : 0;
  const width = size + 2 * margin;
  const canvas = { width, height: width, origin: { row: margin, col: margin } };
  const { title, author, rules } = captionOf(puzzle, publishing);
  const { solution } = publishing;
  const pixels = (width + 1) * CELL_PIXELS;
  const middle = indexOf(canvas, { row: (size - 1) / 2, col: (size - 1) / 2 });
  const unturned = [0, 1, 1];
  const settings = [
    ...['square', width, width, CELL_PIXELS, ...unturned, pixels, pixels, middle, middle, 0, 0, 0, 0],
    ...[`Title: ${escaped(title)}`, `Author: ${escaped(author)}`, '', escaped(rules), 'OFF', false],
  ];
  const cells = cellsOf(size).map((cell) => indexOf(canvas, cell));
  // The Sudoku tool has pencil marks, but only one digit to a cell.
  const tool = tallestHeight(puzzle) > 9 ? '"number"~["1",2]' : '"sudoku"~["1",9]';
  // Without a tag, Penpa takes "Sudoku" in a title for a classic one, and would find conflicts in a jigsaw.
  const tags = [hasClues(puzzle) ? 'skyscrapers' : 'noconflict'];
  const json = JSON.stringify;
  const lines = [
    settings.join(),
    json([margin, margin, margin, margin]),
    `["1","2","1"]~${tool}`,
    json(drawingOf(puzzle).toLayers(canvas)),
    '',
    json(cells.map((index, at) => index - (cells[at - 1] ?? 0))),
    '[]',
    json({ sol_number: true }),
    ...['"x"', '"x"', json(VERSION), '', '', '', '', '', ''],
    json(tags),
  ];
  const check = solution ? `&a=${deflated(answerOf(puzzle, solution, canvas))}` : '';
  return `${SITE}#m=solve&p=${packedLines(lines)}${check}`;
}
