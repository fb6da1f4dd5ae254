// A place on the board is a lot or, in row or column -1 or `size`, a slot of the frame of clues.
import type { Cell, Clue } from '../../data/puzzle.ts';

export type ClueSlot = Pick<Clue, 'side' | 'index'>;

export function placeOfClue(size: number, { side, index }: ClueSlot): Cell {
  const edge = side === 'top' || side === 'left' ? -1 : size;
  return side === 'top' || side === 'bottom' ? { row: edge, col: index } : { row: index, col: edge };
}

/** The slot at a place, or undefined for a lot. */
export function clueAt(size: number, { row, col }: Cell): ClueSlot | undefined {
  if (row < 0 || row >= size) return { side: row < 0 ? 'top' : 'bottom', index: col };
  if (col < 0 || col >= size) return { side: col < 0 ? 'left' : 'right', index: row };
  return undefined;
}

export function isSameCell(a: Cell | undefined, b: Cell): boolean {
  return a?.row === b.row && a.col === b.col;
}

const MOVES: Record<string, [rows: number, cols: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** Where a key moves the selection, or undefined if it is not that kind of key. */
export function placeAfterKey(size: number, from: Cell, key: string, withFrame: boolean): Cell | undefined {
  const move = MOVES[key];
  if (!move) return undefined;
  const margin = withFrame ? 1 : 0;
  const within = (at: number, reach: number): number => Math.max(-reach, Math.min(size - 1 + reach, at));
  const to = { row: within(from.row + move[0], margin), col: within(from.col + move[1], margin) };
  if (to.row === within(to.row, 0) || to.col === within(to.col, 0)) return to;
  // The frame has no corners: go round them.
  return move[0] === 0 ? { ...to, row: within(to.row, 0) } : { ...to, col: within(to.col, 0) };
}
