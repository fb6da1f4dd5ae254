// A list of steps or moves as a reader goes through it.

import { type Cell, EMPTY, emptyGrid, type Grid, type Mark, type Puzzle } from '../../../data/puzzle.ts';
import { withItems } from '../../../model/items.ts';
import { applyStep, type Candidates, type Move, type Step } from '../../../model/step.ts';
import { impliedCandidates } from '../../../play/moves.ts';
import { linkedMarks } from '../../board/highlights.ts';
import { type Depth, highlightsOf } from '../../steps/frames.ts';
import type { View } from './bench.ts';
import { marksOf } from './draft.ts';

/** Where a reader starts from: the bare puzzle, or the user's own work on it. */
export interface Start {
  puzzle: Puzzle;
  entries?: Grid;
  notes?: Candidates;
}

const keyOf = ({ row, col }: Cell): string => `${row},${col}`;

export function candidatesBefore(
  start: Candidates,
  steps: readonly Pick<Step, 'place' | 'remove'>[],
  at: number,
): Candidates {
  return steps.slice(0, at).reduce(applyStep, start);
}

export function decidedCells(candidates: Candidates): Grid {
  return candidates.map((row) => row.map((values) => (values.length === 1 ? values[0] : EMPTY)));
}

function gridAfter({ puzzle, entries = [] }: Start, placed: readonly Mark[]): Grid {
  return withItems(puzzle, [...marksOf(entries), ...placed]).givens ?? emptyGrid(puzzle.size);
}

/** A cell without notes holds whatever the filled cells around it allow. */
export function candidatesAt(start: Start, placed: readonly Mark[] = []): Candidates {
  const grid = gridAfter(start, placed);
  const notes = start.notes ?? grid.map((row) => row.map(() => []));
  return impliedCandidates({ puzzle: start.puzzle, grid, notes }, false);
}

/**
 * The board as the reader of a walkthrough has it: the cells filled so far, and pencil marks only where something has
 * been noted or the move needs them. Past the last move it is the board at the end. A hint has a `depth`.
 */
export function viewOfMove(start: Start, moves: readonly Move[], at: number, depth?: Depth): View {
  const placed = moves.slice(0, at).flatMap(({ place }) => place);
  const noted = moves.slice(0, at).flatMap(({ remove }) => remove);
  const highlights = at < moves.length ? highlightsOf(moves[at], depth) : {};
  const { place = [], remove = [], area = [], cells = [] } = highlights;
  const linked = linkedMarks(highlights);
  const among = (some: readonly Cell[]): Set<string> => new Set(some.map(keyOf));
  const pencilled = among([...noted, ...remove, ...linked, ...(remove.length > 0 ? cells : [])]);
  const candidates = applyStep(candidatesAt(start, placed), { place: [], remove: noted }).map((values, row) =>
    values.map((own, col) =>
      pencilled.has(keyOf({ row, col })) || start.notes?.[row][col].length ? own : [],
    ),
  );
  // An answer is written large, unless it is only proposed, or an arrow needs the candidates of its cell.
  const isSmall = (cell: Cell): boolean => depth !== undefined || among(linked).has(keyOf(cell));
  const written = place.filter((mark) => !isSmall(mark));
  const isWritten = (cell: Cell): boolean => among(written).has(keyOf(cell));
  return {
    entries: gridAfter(start, [...placed, ...written]),
    candidates,
    highlights: {
      ...highlights,
      place: place.filter(isSmall),
      matches: written,
      area: area.filter((cell) => !isWritten(cell)),
    },
  };
}
