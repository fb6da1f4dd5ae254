// One case of a reason as a small row of towers, between the clues of its line.
import { type Clue, EMPTY, PARK, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { symbolOf } from '../data/symbols.ts';
import { seenLots } from '../model/sight.ts';
import type { Case } from '../model/step.ts';
import { label, type Point, roughWidth, type Shape, sizeToFit } from './drawing.ts';
import { parkMark, symbolsOf } from './grid.ts';
import { PALETTES } from './palette.ts';

interface CasePicture {
  shapes: Shape[];
  width: number;
  height: number;
}

const LOT = 8;
const SKYLINE = 17;
const TEXT_SIZE = 6.5;
const VERDICT_WIDTH = 10;
const { ink, softInk, accent, paper } = PALETTES.print;

function line(lineWidth: number, ...points: Point[]): Shape {
  return { kind: 'line', points, stroke: ink, lineWidth };
}

/** Those of the move's clues that stand before the case's first cell and after its last. */
function cluesAround({ cells }: Case, clues: readonly Clue[]): (number | undefined)[] {
  const isRow = cells.every(({ row }) => row === cells[0].row);
  const index = isRow ? cells[0].row : cells[0].col;
  return (isRow ? ['left', 'right'] : ['top', 'bottom']).map(
    (side) => clues.find((clue) => clue.side === side && clue.index === index)?.value,
  );
}

/** Behind an open lot a tower may yet be hidden, unless it is the tallest. */
function surelySeen(heights: readonly number[], tallest: number): boolean[] {
  const firstOpen = [...heights, EMPTY].indexOf(EMPTY);
  return seenLots(heights).map((isSeen, at) => isSeen && (at < firstOpen || heights[at] === tallest));
}

function verdict(fits: boolean, x: number): Shape[] {
  const y = SKYLINE - 5;
  return fits
    ? [line(1.1, [x - 3, y], [x - 1, y + 2.5], [x + 3.5, y - 3.5])]
    : parkMark([x, y], 9, ink, true);
}

export function drawCase(puzzle: Puzzle, shown: Case, clues: readonly Clue[]): CasePicture {
  const { heights, fits } = shown;
  const [tallest, [front, back]] = [tallestHeight(puzzle), cluesAround(shown, clues)];
  const [before, after] = [front, back].map((clue) => (clue ? TEXT_SIZE * roughWidth(String(clue)) + 3 : 0));
  const fromFront = front ? surelySeen(heights, tallest) : [];
  const fromBack = back ? surelySeen(heights.toReversed(), tallest).reverse() : [];
  const [end, digitsY] = [before + heights.length * LOT, SKYLINE + 0.75 * TEXT_SIZE];
  const size = sizeToFit(symbolsOf(puzzle), TEXT_SIZE, LOT);
  const lots = heights.flatMap((value, at): Shape[] => {
    const x = before + (at + 0.5) * LOT;
    if (value === EMPTY) return [{ kind: 'circle', x, y: digitsY, radius: 0.6, fill: softInk }];
    if (value === PARK) return parkMark([x, digitsY], TEXT_SIZE, ink);
    const height = (SKYLINE * value) / tallest;
    const fill = fromFront[at] || fromBack[at] ? accent : paper;
    return [
      { kind: 'rect', x: x - 3, y: SKYLINE - height, width: 6, height, fill, stroke: ink, lineWidth: 0.5 },
      label(symbolOf(puzzle, value), [x, digitsY], size, ink),
    ];
  });
  const clueAt = (clue: number | undefined, x: number): Shape[] =>
    clue ? [label(String(clue), [x, SKYLINE - 5], TEXT_SIZE, ink, true)] : [];
  return {
    width: end + after + VERDICT_WIDTH,
    height: SKYLINE + 1.4 * TEXT_SIZE,
    shapes: [
      ...clueAt(front, before / 2 - 0.5),
      line(0.5, [before, SKYLINE], [end, SKYLINE]),
      ...lots,
      ...clueAt(back, end + after / 2 + 0.5),
      ...verdict(fits, end + after + VERDICT_WIDTH / 2 + 1),
    ],
  };
}
