// What the drawing tools share.
import type { Cell } from '../../../data/puzzle.ts';
import { isSameCell } from '../../board/places.ts';
import type { Piece, Pieces } from './part.ts';

export function pieceAt(pieces: Pieces, cell: Cell): Piece | undefined {
  return pieces.find(({ cells }) => cells.some((other) => isSameCell(other, cell)));
}

export function withoutPiecesAt(pieces: Pieces, cell: Cell): Pieces {
  return pieces.filter((piece) => !pieceAt([piece], cell));
}

/** For a rule whose pieces are single cells. A value of 0 clears the cell. */
export function withValueAt(pieces: Pieces, { row, col }: Cell, value: number): Pieces {
  if ((pieceAt(pieces, { row, col })?.value ?? 0) === value) return pieces;
  return [...withoutPiecesAt(pieces, { row, col }), ...(value ? [{ cells: [{ row, col }], value }] : [])];
}
