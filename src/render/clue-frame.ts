// The clues around a flat grid. They may have up to 16 digits, and all of a puzzle's are set alike.
import { type Clue, listClues, type Puzzle } from '../data/puzzle.ts';
import { CELL, label, placed, roughWidth, type Shape, sizeToFit, type TextShape } from './drawing.ts';

interface ClueFrame {
  /** The room on every side of the grid; 0 without clues. */
  band: number;
  /** Of the type. */
  size: number;
  /** Too long to stand side by side, so those above and below run along their columns. */
  isTurned: boolean;
}

/** Rather than shrink below this, long clues get a wider band. */
const LEGIBLE = 0.34 * CELL;
const MOST_DIGITS_UPRIGHT = 4;
const CLEARANCE = 4;

export function clueFrameOf(puzzle: Puzzle, textSize: number): ClueFrame {
  const largest = Math.max(0, ...listClues(puzzle).map(({ value }) => value));
  if (largest === 0) return { band: 0, size: 0, isTurned: false };
  const longest = String(largest);
  const isTurned = longest.length > MOST_DIGITS_UPRIGHT;
  const [band, fullSize] = [1.45 * textSize, 0.92 * textSize];
  const legible = isTurned ? LEGIBLE : sizeToFit([longest], LEGIBLE, 0.84 * CELL);
  const size = Math.max(sizeToFit([longest], fullSize, 0.76 * band), Math.min(legible, fullSize));
  return { band: Math.max(band, size * roughWidth(longest) + CLEARANCE), size, isTurned };
}

function clueShape({ side, index, value }: Clue, gridSide: number, frame: ClueFrame, ink: string): Shape {
  const isBefore = side === 'top' || side === 'left';
  const isOnColumn = side === 'top' || side === 'bottom';
  const distance = frame.isTurned ? CLEARANCE : 0.55 * frame.band;
  const [along, across] = [(index + 0.5) * CELL, isBefore ? -distance : gridSide + distance];
  const [x, y] = isOnColumn ? [along, across] : [across, along];
  if (!frame.isTurned) return label(String(value), [x, y], frame.size, ink, true);
  const anchor: TextShape['anchor'] = side === 'left' || side === 'bottom' ? 'end' : 'start';
  const text = { ...label(String(value), [0, 0], frame.size, ink, true), anchor };
  return { ...placed([text], x, y), turned: isOnColumn };
}

export function clueShapes(puzzle: Puzzle, frame: ClueFrame, ink: string): Shape[] {
  return listClues(puzzle).map((clue) => clueShape(clue, puzzle.size * CELL, frame, ink));
}
