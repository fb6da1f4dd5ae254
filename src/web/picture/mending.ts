// A reading while a person checks it. Places are the board's: a clue is in row or column -1 or `size`.
import { type Cell, emptyGrid, type Grid, type Puzzle } from '../../data/puzzle.ts';
import type { PictureReading } from '../../picture/types.ts';
import { clueAt, isSameCell, placeOfClue } from '../board/places.ts';

export interface Scanned {
  puzzle: Puzzle;
  entries?: Grid;
}

export interface Mending extends Scanned {
  /** The doubtful places that nobody has mended or passed yet. */
  doubts: Cell[];
  selected: Cell;
}

export interface Content {
  value: number;
  isAnswer: boolean;
}

export function mendingOf({ puzzle, entries, doubtful }: PictureReading): Mending {
  const doubts = doubtful.map((place) => ('side' in place ? placeOfClue(puzzle.size, place) : place));
  return { puzzle, entries, doubts, selected: doubts[0] ?? { row: 0, col: 0 } };
}

export function contentAt({ puzzle, entries }: Scanned, place: Cell): Content {
  const slot = clueAt(puzzle.size, place);
  if (slot) return { value: puzzle[slot.side]?.[slot.index] ?? 0, isAnswer: false };
  const answer = entries?.[place.row][place.col] ?? 0;
  return { value: answer || (puzzle.givens?.[place.row][place.col] ?? 0), isAnswer: answer > 0 };
}

/** Writes at the selected place. */
export function withContent(mending: Mending, { value, isAnswer }: Content): Mending {
  const { puzzle, entries, selected } = mending;
  const slot = clueAt(puzzle.size, selected);
  if (slot) {
    const clues = puzzle[slot.side] ?? new Array<number>(puzzle.size).fill(0);
    return { ...mending, puzzle: { ...puzzle, [slot.side]: clues.with(slot.index, value) } };
  }
  const written = (grid: Grid | undefined, digit: number): Grid =>
    (grid ?? emptyGrid(puzzle.size)).map((line, row) =>
      row === selected.row ? line.with(selected.col, digit) : line,
    );
  return {
    ...mending,
    puzzle: { ...puzzle, givens: written(puzzle.givens, isAnswer ? 0 : value) },
    entries: written(entries, isAnswer ? value : 0),
  };
}

/** The selected place has been seen to. If it was doubtful, the next doubtful one is selected. */
export function settled(mending: Mending): Mending {
  const at = mending.doubts.findIndex((place) => isSameCell(place, mending.selected));
  if (at < 0) return mending;
  const doubts = mending.doubts.toSpliced(at, 1);
  return { ...mending, doubts, selected: doubts[at] ?? doubts[0] ?? mending.selected };
}
