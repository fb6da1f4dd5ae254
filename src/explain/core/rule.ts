// What a technique is. Finding works on bit masks alone; words are made only if `tell` is called.
import type { Board, SightLine } from '../../model/board.ts';
import type { Clue, Side } from '../../model/puzzle.ts';
import type { Step } from '../../model/step.ts';
import type { TechniqueId } from '../../model/techniques.ts';
import type { Narrator } from '../telling/narrator.ts';
import { ALL_RANKS, type Loss, type Notes } from './notes.ts';

/** A place where a rule looks. */
export interface Site {
  /** Its position in `geometry.houses`, or `WHOLE_GRID`. */
  house: number;
  cells: readonly number[];
}

/** A row or column read from one of its clues: `cells[0]` is next to the clue. */
export interface Strip extends Site {
  clue: Clue;
}

export const WHOLE_GRID = -1;

export interface Telling extends Pick<Step, 'idea' | 'text' | 'assume' | 'chain' | 'contradiction'> {
  /** These four default to what the finding's site suggests. */
  where?: string;
  cells?: readonly number[];
  clues?: Clue[];
  code?: string;
  focus?: readonly number[];
  /** The text already names the cells that are left with one candidate. */
  namesLeftovers?: boolean;
}

export interface Finding {
  technique: TechniqueId;
  site: Site;
  losses: Loss[];
  /** It decides each cell of `losses`, rather than ruling candidates out. */
  places?: boolean;
  /** The candidates that must be gone for it to hold. By default, all that are gone from its site. */
  premises?: () => Loss[];
  /** The narrator's notes are those just before the step. */
  tell: (say: Narrator) => Telling;
}

export function premisesOf({ premises, site }: Finding): Loss[] {
  return premises?.() ?? site.cells.map((cell) => ({ cell, ranks: ALL_RANKS }));
}

export interface Rule<Where extends Site = Site> {
  id: TechniqueId;
  /** It follows from the puzzle alone, so a site where it has found nothing is done with for good. */
  isStatic?: boolean;
  sites(layout: Layout): readonly Where[];
  /** It is asked again only after its site has lost a candidate, or after it has found something. */
  find(notes: Notes, site: Where): Finding | undefined;
}

/** All the sites of a board. */
export interface Layout {
  board: Board;
  houses: readonly Site[];
  strips: readonly Strip[];
  /** For each house, its clues, if it has any. */
  lineOf: readonly (SightLine | undefined)[];
}

export function stripsOf({ size }: Board, { house, cells, front, back }: SightLine): Strip[] {
  const [near, far]: Side[] = house < size ? ['left', 'right'] : ['top', 'bottom'];
  const index = house % size;
  const strips: Strip[] = [];
  if (front) strips.push({ house, cells, clue: { side: near, index, value: front } });
  if (back) strips.push({ house, cells: cells.toReversed(), clue: { side: far, index, value: back } });
  return strips;
}

export function layoutOf(board: Board): Layout {
  const houses = board.geometry.houses.map(({ cells }, house) => ({ house, cells }));
  const lineOf = houses.map((): SightLine | undefined => undefined);
  const strips: Strip[] = [];
  for (const line of board.lines) {
    lineOf[line.house] = line;
    strips.push(...stripsOf(board, line));
  }
  return { board, houses, strips, lineOf };
}

export function wholeGrid({ board }: Layout): Site[] {
  return [{ house: WHOLE_GRID, cells: board.candidates.map((_, cell) => cell) }];
}
