// What a rule brings to the Solver page: data and pure functions, with no DOM.
//
// The page takes a rule's switch, its label and its variants from its offer (src/generate/offers/offer.ts), so a rule
// that is only on or off, as a kind of clue is, needs no part here. One with a value to choose or marks to draw
// default-exports a `WebPart` from `src/rules/NAME/web.ts`. The page does the rest: mouse, finger and keyboard, storage,
// Undo and resizing. The look comes from the rule's render part, and the model's validation says what is malformed.
// Its words are in `src/language/en/rules/NAME/web.ts`.
import type { Cell, Puzzle } from '../../../data/puzzle.ts';
import type { Markings } from '../../../model/rule.ts';

export interface WebPart {
  /** The ways to have the rule at this size, the usual one first. With none, the size is not offered. */
  picker?(size: number): Setting[];
  tool?: DrawingTool;
}

export interface Setting {
  /** In the picker and in storage. A draft keeps it through sizes that lack it. */
  name: string;
  fields: Partial<Puzzle>;
  /** It is read and kept, but not offered. */
  isOdd?: boolean;
}

/**
 * One of the rule's markings, such as a cage or a marked cell. Its value is missing while it has yet to be typed, and is
 * then drawn as NaN. A tool sees only the pieces that lie wholly on the board; a smaller size sets the others aside.
 */
export interface Piece {
  cells: Cell[];
  value?: number;
}

export type Pieces = readonly Piece[];

/** Each gesture is optional, and returns the new pieces. Erase removes those in the cell, unless `erase` says otherwise. */
export interface DrawingTool {
  /** Between pieces and the puzzle's keys, if the rule's model part has no `markings`. */
  markings?: Pick<Markings, 'list' | 'write'>;
  /** What is still to be done, where the model's validation would word it as an error in a file. */
  faultsOf?(pieces: Pieces, size: number): string[];
  /** Cells are tinted and numbered by the value of their piece, while the tool is in hand. */
  isTinted?: boolean;
  /** A click, a tap or Space. */
  tap?(pieces: Pieces, cell: Cell): Pieces;
  /** A drag has passed from a cell to its neighbour, or Shift and an arrow have. */
  drag?(pieces: Pieces, from: Cell, to: Cell): Pieces;
  /** A tap in `from` close to its edge with `to`. Without `drag`, dragging across that edge does the same. */
  between?(pieces: Pieces, from: Cell, to: Cell): Pieces;
  number?: {
    range(puzzle: Puzzle): [least: number, most: number];

    /** The keypad moves on to the next cell after each. */
    movesOn?: boolean;
    type(pieces: Pieces, cell: Cell, value: number): Pieces;
  };
  erase?(pieces: Pieces, cell: Cell): Pieces;
}
