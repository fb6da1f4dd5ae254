import { PARK, type Puzzle } from '../data/puzzle.ts';
import { type Board, compile, valueOfRank } from '../model/board.ts';
import { cellAt } from '../model/geometry.ts';
import { encode, variableOf } from './cnf/encode.ts';

function legend(board: Board): string[] {
  const { size, rankCount, geometry } = board;
  const lines = [
    `c Skyscrapers, ${size} by ${size}. Each solution is exactly one model.`,
    `c Variables 1 to ${geometry.cellCount * rankCount} are listed below; rows and columns count from 1.`,
    'c All higher variables follow from them.',
  ];
  for (let cell = 0; cell < geometry.cellCount; cell++) {
    const { row, col } = cellAt(size, cell);
    for (let rank = 0; rank < rankCount; rank++) {
      const value = valueOfRank(board, rank);
      const content = value === PARK ? 'park' : `height ${value}`;
      lines.push(`c var ${variableOf(board, cell, rank)} row ${row + 1} column ${col + 1} ${content}`);
    }
  }
  return lines;
}

/** The puzzle as DIMACS CNF for any SAT solver, with comments that name each cell's variables. */
export function toDimacs(puzzle: Puzzle): string {
  const board = compile(puzzle);
  return `${legend(board).join('\n')}\n${encode(board).toDimacs()}`;
}
