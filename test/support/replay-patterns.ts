// Checks the named patterns without knowing their shapes. What a step cites gives lists of candidates of which one
// must be true; a removed candidate is refuted if, with it, no choice from each list avoids a repeat.
import type { Cell, Mark, Puzzle } from '../../src/data/puzzle.ts';
import type { Candidates, Step } from '../../src/model/step.ts';
import { has, housesOf, same } from './evidence.ts';

export const PATTERNS = [
  ...['skyscraper', 'two-string-kite', 'turbot-fish', 'empty-rectangle', 'w-wing', 'colouring'],
  ...['x-chain', 'xy-chain', 'aic', 'grouped-aic', 'finned-x-wing', 'finned-swordfish', 'als-xz'],
  ...['unique-rectangle', 'bug-plus-one'],
];

function cellsOf({ size }: Puzzle): Cell[] {
  return Array.from({ length: size * size }, (_, at) => ({ row: Math.floor(at / size), col: at % size }));
}

/** Whether anything but its houses has a say in a cell. */
function isBound(puzzle: Puzzle, cell: Cell, values: number[]): boolean {
  const { row, col } = cell;
  const parity = puzzle.parity?.[row][col];
  return Boolean(
    puzzle.givens?.[row][col] ||
      puzzle.left?.[row] ||
      puzzle.right?.[row] ||
      puzzle.top?.[col] ||
      puzzle.bottom?.[col] ||
      (parity && values.some((value) => value < 0 || value % 2 !== parity % 2)) ||
      has([...(puzzle.signs?.flat() ?? []), ...(puzzle.cages?.flatMap(({ cells }) => cells) ?? [])], cell),
  );
}

/** Whether these cells, two values each, could all take their other value whenever they take one. */
function couldSwap(puzzle: Puzzle, cells: Cell[], valuesAt: (cell: Cell) => number[]): boolean {
  const isPaired = (house: Cell[]) => {
    const values = house.filter((cell) => has(cells, cell)).flatMap(valuesAt);
    return values.every((value) => values.filter((other) => other === value).length === 2);
  };
  return (
    cells.every((cell) => valuesAt(cell).length === 2 && !isBound(puzzle, cell, valuesAt(cell))) &&
    housesOf(puzzle).every(isPaired)
  );
}

export function patternRefutes(puzzle: Puzzle, notes: Candidates, step: Step, mark: Mark): boolean {
  const at = ({ row, col }: Cell) => notes[row][col];
  const marksOf = (cell: Cell) => at(cell).map((value) => ({ row: cell.row, col: cell.col, value }));
  const isSingle = (value: number) => value > 0 || puzzle.parks === 1;
  if (step.technique === 'bug-plus-one') {
    const [kept] = step.place;
    const open = cellsOf(puzzle).filter((cell) => at(cell).length > 1);
    return couldSwap(puzzle, open, (cell) =>
      at(cell).filter((value) => !same(cell, kept) || value !== kept.value),
    );
  }
  const houses = housesOf(puzzle);
  const cited = houses.filter((house) => house.every((cell) => has(step.cells, cell)));
  const values = new Set([mark, ...(step.links ?? []).flatMap(({ to }) => to)].map(({ value }) => value));
  const lists = step.focus.map(marksOf);
  if (step.technique === 'unique-rectangle') {
    const corners = step.focus.slice(0, 4);
    const pair = at(corners[0]);
    if (!pair.every(isSingle) || !couldSwap(puzzle, corners, () => pair)) return false;
    lists.push(corners.flatMap(marksOf).filter(({ value }) => !pair.includes(value)));
    for (const value of pair) values.add(value);
  }
  for (const value of [...values].filter(isSingle))
    lists.push(...cited.map((house) => house.flatMap(marksOf).filter((each) => each.value === value)));
  const clash = (a: Mark, b: Mark) =>
    same(a, b)
      ? a.value !== b.value
      : a.value === b.value && isSingle(a.value) && houses.some((house) => has(house, a) && has(house, b));
  const canChoose = (chosen: Mark, left: Mark[][]): boolean => {
    const [shortest, ...rest] = left
      .filter((list) => !list.some((each) => same(each, chosen) && each.value === chosen.value))
      .map((list) => list.filter((each) => !clash(each, chosen)))
      .sort((a, b) => a.length - b.length);
    return !shortest || shortest.some((next) => canChoose(next, rest));
  };
  return !canChoose(mark, lists);
}
