// Fills any board at random, cell by cell, with the solver looking ahead. It is asked only whether a choice leaves
// a solution, so the result does not depend on which solution it finds.
import type { Board, Filling } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Random } from '../../model/random.ts';
import { fillings } from '../../solve/search.ts';
import { OPEN } from './fill.ts';

/** So many solutions are listed sooner than one is chosen cell by cell. */
const FEW = 24;

/** All the solutions, in an order of their own. Undefined if there are more than a few. */
function fewFillings(board: Board, budget: Budget): number[][] | undefined {
  const found: number[][] = [];
  for (const filling of fillings(board, budget)) if (found.push(Array.from(filling)) > FEW) return undefined;
  return found.sort((a, b) => a.reduce((order, rank, cell) => order || rank - b[cell], 0));
}

/** `start` with its `OPEN` cells filled, or undefined if that cannot be done. */
export function fillBySolver(
  board: Board,
  start: readonly number[],
  random: Random,
  budget: Budget,
): number[] | undefined {
  const candidates = board.candidates.map((mask, cell) =>
    start[cell] === OPEN ? mask : mask & (1 << start[cell]),
  );
  const few = fewFillings({ ...board, candidates }, budget);
  if (few) return few.length > 0 ? random.pick(few) : undefined;
  const find = (): Filling | undefined => {
    for (const filling of fillings({ ...board, candidates: [...candidates] }, budget)) return filling;
    return undefined;
  };
  let known = find();
  if (!known) return undefined;
  const ranks = [...Array(board.rankCount).keys()];
  for (const cell of random.shuffled([...start.keys()].filter((other) => start[other] === OPEN))) {
    const houses = board.geometry.housesOfCell[cell].map((house) => board.geometry.houses[house]);
    const isTaken = (rank: number): boolean =>
      (rank > 0 || board.parks < 2) &&
      houses.some(({ cells }) => cells.some((other) => other !== cell && candidates[other] === 1 << rank));
    for (const rank of random.shuffled(
      ranks.filter((one) => (candidates[cell] >> one) & 1 && !isTaken(one)),
    )) {
      candidates[cell] = 1 << rank;
      const found: Filling | undefined = known[cell] === rank ? known : find();
      if (!found) continue;
      known = found;
      break;
    }
  }
  return Array.from(known);
}
