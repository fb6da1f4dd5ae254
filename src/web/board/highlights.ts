import type { Cell, Mark } from '../../data/puzzle.ts';
import type { Illustration } from '../../model/step.ts';
import type { ClueSlot } from './places.ts';

/** What the board draws attention to. Of an illustration it draws the sights and links; `Cases` draws the cases. */
export interface Highlights extends Illustration {
  /** Lightly lit: the line or box to look at. */
  area?: readonly Cell[];
  /** Tinted: the cells that hold the height in hand. */
  matches?: readonly Cell[];
  /** Outlined: the cells that an argument rests on. */
  cells?: readonly Cell[];
  clues?: readonly ClueSlot[];
  /** Candidates that go: red and struck out. */
  remove?: readonly Mark[];
  /** Right candidates that were deleted: red in their places, and the cell wrong. */
  missing?: readonly Mark[];
  /** Candidates that are the answer: ringed, with the cell's others red. */
  place?: readonly Mark[];
  /** Heights tried for the sake of argument. */
  assume?: readonly Mark[];
  /** Cells that are wrong: red, with a warning corner. */
  errors?: readonly Cell[];
  /** Cells that repeat a height: red and underlined. */
  clashes?: readonly Cell[];
  /** Cells that break a cage or another marking: drawn like those. */
  breaches?: readonly Cell[];
  /** Clues that are broken, or met. */
  brokenClues?: readonly ClueSlot[];
  metClues?: readonly ClueSlot[];
}

/** The highlights of one lot. */
export interface LotMarks {
  area?: boolean;
  match?: boolean;
  seen?: boolean;
  /** The candidates at the ends of links. */
  linked?: number[];
  missing?: number;
  focus?: boolean;
  error?: boolean;
  clash?: boolean;
  breach?: boolean;
  remove?: number[];
  place?: number;
  assume?: number;
}

export function linkedMarks({ links = [] }: Illustration): Mark[] {
  return links.flatMap(({ from, to }) => [...from, ...to]);
}

export function marksByLot(size: number, highlights: Highlights): LotMarks[] {
  const lots = Array.from({ length: size * size }, (): LotMarks => ({}));
  const at = ({ row, col }: Cell): LotMarks => lots[row * size + col];
  for (const cell of highlights.area ?? []) at(cell).area = true;
  for (const cell of highlights.cells ?? []) at(cell).focus = true;
  for (const cell of highlights.errors ?? []) at(cell).error = true;
  for (const cell of highlights.clashes ?? []) at(cell).clash = true;
  for (const cell of highlights.breaches ?? []) at(cell).breach = true;
  for (const cell of highlights.matches ?? []) at(cell).match = true;
  for (const mark of highlights.missing ?? []) Object.assign(at(mark), { missing: mark.value, error: true });
  for (const mark of highlights.remove ?? []) at(mark).remove = [...(at(mark).remove ?? []), mark.value];
  for (const mark of highlights.place ?? []) at(mark).place = mark.value;
  for (const mark of highlights.assume ?? []) at(mark).assume = mark.value;
  for (const cell of highlights.sights?.flatMap(({ seen }) => seen) ?? []) at(cell).seen = true;
  for (const mark of linkedMarks(highlights)) at(mark).linked = [...(at(mark).linked ?? []), mark.value];
  return lots;
}
