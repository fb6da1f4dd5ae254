import type { Marking } from '../../../data/marking.ts';
import type { Cell, Grid } from '../../../data/puzzle.ts';
import type { Maker } from '../../../generate/maker.ts';

function signBetween(solution: Grid, cell: Cell, other: Cell): Marking[] {
  const [own, theirs] = [solution[cell.row][cell.col], solution[other.row]?.[other.col]];
  if (theirs === undefined || theirs === own) return [];
  return [{ cells: own < theirs ? [cell, other] : [other, cell], value: 0 }];
}

const maker: Maker = {
  markingsOf: (solution) =>
    solution.flatMap((values, row) =>
      values.flatMap((_, col) => [
        ...signBetween(solution, { row, col }, { row, col: col + 1 }),
        ...signBetween(solution, { row, col }, { row: row + 1, col }),
      ]),
    ),
  accepts: (signs, size) => signs.length >= size / 2,
};

export default maker;
