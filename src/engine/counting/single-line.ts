// Counts the fillings of a board that is one line with a clue at its front, without listing them.
//
// Cell by cell, it keeps for each set of heights used how many ways lead to it with each number seen. That
// is at most 2ⁿ sets, and far fewer when the columns forbid much. The ways pass 2⁵³ from size 19 on, so each
// is held in two doubles.
import { lowBits } from '../../model/bits.ts';
import { type Board, countsBuildings } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { BASE, Layer } from './layer.ts';

const MAX_DOUBLES_PER_LAYER = 2 ** 24;

/** Places one more height, out of `candidates`. The heights that are `due` have no later chance. */
function nextLayer(
  layer: Layer,
  candidates: number,
  due: number,
  clue: number,
  budget: Budget,
): Layer | undefined {
  const width = 2 * (clue + 1);
  const next = new Layer(width);
  const { sets, digits } = layer;
  for (let position = 0; position < sets.length; position++) {
    budget.spend();
    const used = sets[position];
    const from = position * width;
    for (let choices = candidates & ~used; choices !== 0; choices &= choices - 1) {
      const bit = choices & -choices;
      if ((due & ~(used | bit)) !== 0) continue;
      const shift = clue > 0 && bit >>> 0 > used >>> 0 ? 2 : 0;
      const to = next.rowFor(used | bit) + shift;
      const sums = next.digits;
      for (let digit = 0; digit + shift < width; digit++) sums[to + digit] += digits[from + digit];
    }
    if (next.digits.length > MAX_DOUBLES_PER_LAYER) return undefined;
  }
  return next.carry() ? next : undefined;
}

function isOneCountedLine(board: Board): boolean {
  const { geometry, parks, lines, constraints } = board;
  const isPlain = parks === 0 && constraints.length === 0 && countsBuildings(board);
  return geometry.houses.length === 1 && isPlain && !lines[0]?.back;
}

/** Undefined for any other board, and if the line has too many sets for memory or too many ways for two doubles. */
export function countSingleLine(board: Board, budget: Budget): bigint | undefined {
  if (!isOneCountedLine(board)) return undefined;
  const { size, candidates, lines } = board;
  const clue = lines[0]?.front ?? 0;
  let layer: Layer | undefined = new Layer(2 * (clue + 1));
  layer.digits[layer.rowFor(0)] = 1;
  for (let position = 0; position < size; position++) {
    const placeableLater = candidates.slice(position + 1).reduce((all, mask) => all | mask, 0);
    layer = nextLayer(layer, candidates[position], lowBits(size) & ~placeableLater, clue, budget);
    if (!layer) return undefined;
  }
  const goal = layer.rowFor(lowBits(size)) + 2 * clue;
  return BigInt(layer.digits[goal]) + BigInt(layer.digits[goal + 1]) * BigInt(BASE);
}
