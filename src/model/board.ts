// A puzzle compiled for solving. Rules become data here, so that solvers never ask which ones they have.
//
// Solvers work on ranks, which keep the order of heights and start at 0. With parks, rank 0 is the park and
// rank h is height h; without, rank h - 1 is height h. A set of candidates has bit r set for rank r.

import { EMPTY, type Grid, listClues, PARK, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { type ClueReader, totalReader } from './automaton.ts';
import { lowBits } from './bits.ts';
import { clueAutomaton } from './clue-automaton.ts';
import { Constraint } from './constraint.ts';
import type { Alphabet } from './diagram.ts';
import { type Geometry, geometryOf, stripCells } from './geometry.ts';
import { activeRules, clueReaderOf, type ListedRule } from './rules.ts';
import { validatedRules } from './validate.ts';

/** A row or column with at least one clue that is a total of `weights`. */
export interface SightLine {
  /** Its position in `geometry.houses`. */
  house: number;
  /** Left to right, or top to bottom. */
  cells: readonly number[];
  /** The clue before the first cell, or 0. */
  front: number;
  /** The clue after the last cell, or 0. */
  back: number;
}

export interface Board {
  puzzle: Puzzle;
  size: number;
  /** When above 0, every house holds rank 0 this many times. Any other rank it holds once. */
  parks: number;
  rankCount: number;
  geometry: Geometry;
  /** For each cell to fill, the ranks that the givens and the rules leave it before any reasoning. */
  candidates: readonly number[];
  /** How the clues are read. If they are totals they are in `lines`, and otherwise among the `constraints`. */
  reader: ClueReader;
  lines: readonly SightLine[];
  /** What a seen building of each rank adds to a clue of `lines`; 0 for a park. */
  weights: readonly number[];
  /** Whatever else the rules ask. A board is its houses, candidates, lines and constraints, and nothing more. */
  constraints: readonly Constraint[];
}

/** A rank for each cell to fill. */
export type Filling = ArrayLike<number>;

export function rankOf({ parks }: Pick<Board, 'parks'>, value: number): number {
  if (value === PARK) return 0;
  return parks > 0 ? value : value - 1;
}

export function valueOfRank({ parks }: Pick<Board, 'parks'>, rank: number): number {
  if (parks === 0) return rank + 1;
  return rank === 0 ? PARK : rank;
}

/** Every rank but the park's. */
export function buildingRanks({ rankCount, parks }: Board): number {
  return lowBits(rankCount) & (parks > 0 ? ~1 : -1);
}

export function listSightLines(puzzle: Puzzle, { houses }: Geometry): SightLine[] {
  const { size, left, right, top, bottom } = puzzle;
  const lines: SightLine[] = [];
  for (let house = 0; house < 2 * size; house++) {
    const front = (house < size ? left?.[house] : top?.[house - size]) ?? 0;
    const back = (house < size ? right?.[house] : bottom?.[house - size]) ?? 0;
    if (front !== 0 || back !== 0) lines.push({ house, cells: houses[house].cells, front, back });
  }
  return lines;
}

export function alphabetOf({ rankCount, parks }: Board): Alphabet {
  return { rankCount, lowestHeight: parks > 0 ? 0 : 1 };
}

function clueConstraints(board: Board, reader: ClueReader, name: string): Constraint[] {
  const { puzzle, size, parks } = board;
  return listClues(puzzle).map((clue) => {
    const automaton = clueAutomaton(reader, name, clue.value, { tallest: tallestHeight(puzzle), parks });
    const cells = stripCells(size, clue.side, clue.index);
    return new Constraint({ cells, automaton }, alphabetOf(board), { clue });
  });
}

function ruleConstraints(board: Board, { id, clues, markings }: ListedRule): Constraint[] {
  if (clues && !clues.reader.weightOf) return clueConstraints(board, clues.reader, id);
  const { puzzle } = board;
  const alphabet = alphabetOf(board);
  const constraints: Constraint[] = [];
  if (!markings?.conditions) return constraints;
  for (const { cells, value } of markings.list(puzzle)) {
    const marking = { rule: id, cells, value };
    for (const condition of markings.conditions(marking, puzzle)) {
      constraints.push(new Constraint(condition, alphabet, { marking }));
    }
  }
  return constraints;
}

function restrict(candidates: number[], board: Board, allows: NonNullable<ListedRule['allows']>): void {
  const { puzzle, size, rankCount } = board;
  for (let cell = 0; cell < candidates.length; cell++) {
    for (let rank = 0; rank < rankCount; rank++) {
      if (!allows(puzzle, Math.floor(cell / size), cell % size, valueOfRank(board, rank))) {
        candidates[cell] &= ~(1 << rank);
      }
    }
  }
}

/** The givens decided and every other cell open, whatever the rules say. */
export function givenMasks(
  board: Pick<Board, 'puzzle' | 'size' | 'parks' | 'rankCount' | 'geometry'>,
): number[] {
  const { puzzle, size, geometry } = board;
  const anyRank = lowBits(board.rankCount);
  const masks = new Array<number>(geometry.cellCount);
  // A park, -1, has rank 0 as well.
  const lowest = board.parks > 0 ? 0 : 1;
  for (let row = 0, cell = 0; cell < masks.length; row++) {
    const givens = puzzle.givens?.[row];
    for (let col = 0; col < size; col++) {
      const given = givens ? givens[col] : EMPTY;
      masks[cell++] = given === EMPTY ? anyRank : 1 << Math.max(0, given - lowest);
    }
  }
  return masks;
}

/** Validates the puzzle, so it throws `PuzzleError` on malformed input. */
export function compile(puzzle: Puzzle): Board {
  const rules = validatedRules(puzzle);
  const { size, parks = 0 } = puzzle;
  const geometry = geometryOf(puzzle, rules);
  const rankCount = parks > 0 ? size - parks + 1 : size;
  const reader = clueReaderOf(puzzle, rules);
  const lines =
    reader.weightOf && (puzzle.top || puzzle.bottom || puzzle.left || puzzle.right)
      ? listSightLines(puzzle, geometry)
      : [];
  const weights: number[] = parks > 0 ? [0] : [];
  for (let height = 1; height <= size - parks; height++) weights.push(reader.weightOf?.(height) ?? 1);
  const candidates = givenMasks({ puzzle, size, parks, rankCount, geometry });
  const constraints: Constraint[] = [];
  const board: Board = {
    puzzle,
    size,
    parks,
    rankCount,
    geometry,
    candidates,
    reader,
    lines,
    weights,
    constraints,
  };
  for (const rule of rules) {
    if (rule.allows) restrict(candidates, board, rule.allows);
    if (rule.clues || rule.markings) constraints.push(...ruleConstraints(board, rule));
  }
  return board;
}

/** Of those in `lines`. */
export function clueCount({ lines }: Board): number {
  return lines.reduce((count, { front, back }) => count + Math.sign(front) + Math.sign(back), 0);
}

/** Whether each clue of `lines` is the number of buildings seen. */
export function countsBuildings({ weights, parks }: Board): boolean {
  return weights.every((weight, rank) => weight === (rank === 0 && parks > 0 ? 0 : 1));
}

/** The same board for an engine that does not know its weights. */
export function withLinesAsConstraints(board: Board): Board {
  const reader = totalReader((height) => board.weights[rankOf(board, height)]);
  const clues = clueConstraints(board, reader, `weights ${board.weights}`);
  return { ...board, lines: [], constraints: [...board.constraints, ...clues] };
}

/** The same board with the constraints that follow from its own, which cut a long search short. */
export function withImpliedConstraints(board: Board): Board {
  const { puzzle, geometry, constraints } = board;
  const implied = activeRules(puzzle).flatMap((rule) => rule.implied?.(puzzle, geometry.houses) ?? []);
  const alphabet = alphabetOf(board);
  const added = implied.map((condition) => new Constraint(condition, alphabet));
  return added.length > 0 ? { ...board, constraints: [...constraints, ...added] } : board;
}

/** The rows that a solver filled, followed by the untouched ones of a single-line puzzle. */
export function gridOf(board: Board, filling: Filling): Grid {
  const { size, puzzle, geometry } = board;
  const grid: Grid = new Array(size);
  for (let row = 0; row < size; row++) {
    const values = new Array<number>(size);
    for (let col = 0, cell = row * size; col < size; col++, cell++) {
      values[col] =
        cell < geometry.cellCount ? valueOfRank(board, filling[cell]) : (puzzle.givens?.[row][col] ?? EMPTY);
    }
    grid[row] = values;
  }
  return grid;
}
