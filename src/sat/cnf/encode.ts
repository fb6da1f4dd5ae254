// A board as clauses: direct and order variables per cell, a running maximum and a counter per clue.
import { listBits } from '../../model/bits.ts';
import { type Board, countsBuildings } from '../../model/board.ts';
import { type Diagram, END } from '../../model/diagram.ts';
import { FALSE, Formula, type Literal, TRUE } from './formula.ts';

/** Per rank, whether a cell holds just that rank, and whether it holds that or a higher one. */
interface CellLiterals {
  is: Literal[];
  /** One longer than `is`: the last is always false. */
  atLeast: Literal[];
}

/** The variable that is true when the cell holds the rank. These come first in the formula. */
export function variableOf({ rankCount }: Board, cell: number, rank: number): number {
  return cell * rankCount + rank + 1;
}

function encodeCell(formula: Formula, board: Board, cell: number): CellLiterals {
  const is: Literal[] = [];
  const atLeast = new Array<Literal>(board.rankCount + 1).fill(FALSE);
  const candidates = board.candidates[cell];
  for (let rank = board.rankCount - 1; rank >= 0; rank--) {
    const variable = variableOf(board, cell, rank);
    const isCandidate = (candidates >>> rank) & 1;
    if (!isCandidate) formula.add(-variable);
    is[rank] = isCandidate ? variable : FALSE;
    formula.add(-is[rank], -atLeast[rank + 1]);
    atLeast[rank] = formula.or(is[rank], atLeast[rank + 1]);
  }
  formula.add(atLeast[0]);
  return { is, atLeast };
}

function encodeHouse(formula: Formula, board: Board, cells: readonly CellLiterals[]): void {
  for (let rank = 0; rank < board.rankCount; rank++) {
    const places = cells.map(({ is }) => is[rank]);
    if (rank === 0 && board.parks > 1) formula.sumEquals(places, board.parks);
    else formula.exactlyOne(places);
  }
}

/** For each position and rank, whether a cell before that position is at least so high. */
function runningMaximum(formula: Formula, board: Board, strip: readonly CellLiterals[]): Literal[][] {
  const before = [new Array<Literal>(board.rankCount + 1).fill(FALSE)];
  for (const [at, { atLeast }] of strip.slice(0, -1).entries()) {
    // A house holds only so many lower cells, so a long enough stretch must reach the rank.
    const isCertain = (rank: number): boolean => rank === 0 || at >= rank + Math.max(0, board.parks - 1);
    before.push(
      atLeast.map((literal, rank) =>
        rank < board.rankCount && isCertain(rank) ? TRUE : formula.or(before[at][rank], literal),
      ),
    );
  }
  return before;
}

/** Counts the positions that are seen. */
function encodeCount(formula: Formula, board: Board, strip: readonly CellLiterals[], clue: number): void {
  const before = runningMaximum(formula, board, strip);
  const seenAt = strip.map(({ is, atLeast }, at) => {
    const seen = formula.newVariable();
    if (board.parks > 0) formula.add(-is[0], -seen);
    for (let rank = board.parks > 0 ? 1 : 0; rank < board.rankCount; rank++) {
      formula.add(-seen, -before[at][rank], atLeast[rank + 1]);
      formula.add(seen, -atLeast[rank], before[at][rank + 1]);
    }
    return seen;
  });
  formula.sumEquals(seenAt, clue);
}

/** Adds up the weights of the buildings that are seen, tallest first. */
function encodeSum(formula: Formula, board: Board, strip: readonly CellLiterals[], clue: number): void {
  const before = runningMaximum(formula, board, strip);
  const ranks = [...board.weights.keys()].filter((rank) => board.weights[rank] > 0).reverse();
  const seenRanks = ranks.map((rank) => {
    const seen = formula.newVariable();
    for (const [at, { is }] of strip.entries()) {
      formula.add(-is[rank], before[at][rank + 1], seen);
      formula.add(-is[rank], -before[at][rank + 1], -seen);
    }
    return seen;
  });
  formula.sumEquals(seenRanks, clue, (at) => board.weights[ranks[at]]);
}

/** A variable for each node, true just when the cells' path passes through it. The path must take an edge at each. */
function encodeDiagram(formula: Formula, diagram: Diagram, cells: readonly CellLiterals[]): void {
  const { root, firstEdge, layer, ranks, target } = diagram;
  const nodes = Array.from(layer, (_, node) =>
    node === root || node === END ? TRUE : formula.newVariable(),
  );
  const layers = cells.map((): Literal[] => []);
  for (let node = END + 1; node <= root; node++) {
    const { is } = cells[layer[node]];
    const onward: Literal[] = [];
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      for (const rank of listBits(ranks[edge])) {
        formula.add(-nodes[node], -is[rank], nodes[target[edge]]);
        onward.push(is[rank]);
      }
    }
    formula.add(-nodes[node], ...onward);
    layers[layer[node]].push(nodes[node]);
  }
  for (const members of layers.slice(1)) formula.atMostOne(members);
}

/** A formula with exactly one model for each solution of the board. */
export function encode(board: Board): Formula {
  const formula = new Formula(board.geometry.cellCount * board.rankCount);
  const cells = board.candidates.map((_, cell) => encodeCell(formula, board, cell));
  const literalsOf = (numbers: readonly number[]): CellLiterals[] => numbers.map((cell) => cells[cell]);
  for (const house of board.geometry.houses) encodeHouse(formula, board, literalsOf(house.cells));
  const encodeClue = countsBuildings(board) ? encodeCount : encodeSum;
  for (const line of board.lines) {
    if (line.front) encodeClue(formula, board, literalsOf(line.cells), line.front);
    if (line.back) encodeClue(formula, board, literalsOf(line.cells).reverse(), line.back);
  }
  for (const constraint of board.constraints) {
    encodeDiagram(formula, constraint.diagram(), literalsOf(constraint.cells));
  }
  return formula;
}
