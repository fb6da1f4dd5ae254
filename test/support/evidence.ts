// What some cells and clues of a puzzle allow, straight from the rules. It shares no code with src/.
import type { Cell, Clue, Puzzle } from '../../src/data/puzzle.ts';
import { meetsClue } from './reference.ts';

export const range = (count: number) => [...Array(count).keys()];
export const same = (a: Cell, b: Cell) => a.row === b.row && a.col === b.col;
export const has = (cells: Cell[], cell: Cell) => cells.some((other) => same(cell, other));

/** What a house holds, parks repeated. */
export const contentsOf = ({ size, parks = 0 }: Puzzle) =>
  range(size).map((at) => (at < parks ? -1 : at - parks + 1));

export function housesOf({ size, box, diagonals, regions }: Puzzle): Cell[][] {
  const cells = range(size).flatMap((row) => range(size).map((col) => ({ row, col })));
  const by = (key: (cell: Cell) => number) =>
    [...new Set(cells.map(key))].map((label) => cells.filter((cell) => key(cell) === label));
  return [
    ...by(({ row }) => row),
    ...by(({ col }) => col),
    ...(box ? by(({ row, col }) => Math.floor(row / box[1]) * size + Math.floor(col / box[0])) : []),
    ...(regions ? by(({ row, col }) => regions[row][col]) : []),
    ...(diagonals
      ? [cells.filter(({ row, col }) => row === col), cells.filter(({ row, col }) => row + col === size - 1)]
      : []),
  ];
}

/** Whether each list of options can be given its own slot. */
export function canMatch(options: number[][], slots: number[]): boolean {
  const owner: number[] = [];
  const seat = (list: number, tried: Set<number>): boolean =>
    slots.some((value, slot) => {
      if (!options[list].includes(value) || tried.has(slot)) return false;
      tried.add(slot);
      if (owner[slot] !== undefined && !seat(owner[slot], tried)) return false;
      owner[slot] = list;
      return true;
    });
  return options.every((_, list) => seat(list, new Set()));
}

function hasArrangement(
  lots: number[][],
  left: number[],
  fits: (line: number[]) => boolean,
  line: number[] = [],
): boolean {
  if (left.length === 0) return fits(line);
  return lots[line.length].some(
    (value) =>
      left.includes(value) &&
      hasArrangement(lots, left.toSpliced(left.indexOf(value), 1), fits, [...line, value]),
  );
}

/**
 * Whether a house can be filled from these options so that it meets these clues. For counts and sums it places the
 * heights from the tallest down: one is seen from an end if it stands nearer than all before it.
 */
export function canFill(puzzle: Puzzle, cells: Cell[], options: number[][], clues: Clue[]): boolean {
  const contents = contentsOf(puzzle);
  if (clues.length === 0) return canMatch(options, contents);
  const isAlong = ({ side, index }: Clue, { row, col }: Cell) =>
    (side === 'left' || side === 'right' ? row : col) === index;
  if (!clues.every((clue) => cells.every((cell) => isAlong(clue, cell))))
    throw new Error('a clue of another line');
  const lots = range(cells.length)
    .sort((a, b) => cells[a].row + cells[a].col - cells[b].row - cells[b].col)
    .map((at) => options[at]);
  const front = clues.find(({ side }) => side === 'left' || side === 'top')?.value ?? 0;
  const back = clues.find(({ side }) => side === 'right' || side === 'bottom')?.value ?? 0;
  if (puzzle.clueKind && puzzle.clueKind !== 'count') {
    const meets = (line: number[], clue: number) => !clue || meetsClue(line, clue, puzzle);
    return hasArrangement(lots, contents, (line) => meets(line, front) && meets(line.toReversed(), back));
  }
  const failed = new Set<number>();
  const place = (height: number, used: number, fromFront: number, fromBack: number): boolean => {
    if (height === 0)
      return (
        fromFront === front &&
        fromBack === back &&
        lots.every((lot, at) => (used >> at) & 1 || lot.includes(-1))
      );
    const key = (used * 600 + fromFront) * 600 + fromBack;
    if (fromFront > front || fromBack > back || failed.has(key)) return false;
    failed.add(key);
    const worth = puzzle.sums ? height : 1;
    return lots.some((lot, at) => {
      if ((used >> at) & 1 || !lot.includes(height)) return false;
      const first = front > 0 && used % 2 ** at === 0;
      const last = back > 0 && used >> at === 0;
      return place(
        height - 1,
        used | (1 << at),
        fromFront + (first ? worth : 0),
        fromBack + (last ? worth : 0),
      );
    });
  };
  return place(Math.max(...contents), 0, 0, 0);
}

/** A demand on some cells: whether their options can still meet it. It is exact once each has only one. */
interface Demand {
  cells: Cell[];
  isMeetable(options: number[][]): boolean;
}

function canSum(options: number[][], sum: number, used: number[] = []): boolean {
  if (used.length === options.length || sum < 0) return sum === 0;
  return options[used.length].some(
    (value) =>
      (value < 0 || !used.includes(value)) && canSum(options, sum - Math.max(0, value), [...used, value]),
  );
}

/** The rules that lie wholly within the cited cells, and the bans on repeats among those cells. */
function demandsOn(puzzle: Puzzle, cited: Cell[], clues: Clue[]): Demand[] {
  const isCited = (cell: Cell) => cited.some((other) => same(cell, other));
  const houses = housesOf(puzzle).map((house, at): Demand => {
    const cells = house.filter(isCited);
    const own = clues.filter(
      ({ side, index }) => at === index + (side === 'left' || side === 'right' ? 0 : puzzle.size),
    );
    if (own.length > 0 && cells.length < house.length) throw new Error('a clue is cited without its line');
    return { cells, isMeetable: (options) => canFill(puzzle, cells, options, own) };
  });
  const cages = (puzzle.cages ?? []).map(({ cells, sum }): Demand => {
    const part = cells.filter(isCited);
    const values = [...contentsOf(puzzle), ...part.map(() => -1)];
    return {
      cells: part,
      isMeetable: (options) =>
        part.length < cells.length ? canMatch(options, values) : canSum(options, sum),
    };
  });
  const marked = cited.filter(({ row, col }) => puzzle.parity?.[row][col]);
  const parities = marked.map((cell): Demand => {
    const parity = (puzzle.parity?.[cell.row][cell.col] ?? 0) % 2;
    return {
      cells: [cell],
      isMeetable: ([values]) => values.some((value) => value > 0 && value % 2 === parity),
    };
  });
  const signs = (puzzle.signs ?? [])
    .filter((cells) => cells.every(isCited))
    .map(
      (cells): Demand => ({
        cells,
        isMeetable: ([lower, higher]) => Math.min(...lower) < Math.max(...higher),
      }),
    );
  return [...signs, ...parities, ...cages, ...houses].filter(({ cells }) => cells.length > 0);
}

/** Whether the cited cells can be filled from their `notes`, minding only each other and the cited clues. */
export function canFillCited(puzzle: Puzzle, notes: number[][][], cited: Cell[], clues: Clue[]): boolean {
  const demands = demandsOn(puzzle, cited, clues);
  const touches = ({ cells }: Demand, cell: Cell) => cells.some((other) => same(cell, other));

  function search(start: number[][][], waiting: Set<Demand>): boolean {
    const left = start.map((row) => [...row]);
    for (const demand of waiting) {
      waiting.delete(demand);
      const options = demand.cells.map(({ row, col }) => left[row][col]);
      if (!demand.isMeetable(options)) return false;
      for (const [at, cell] of demand.cells.entries()) {
        if (options[at].length === 1) continue;
        const kept = options[at].filter((value) => demand.isMeetable(options.with(at, [value])));
        if (kept.length === options[at].length) continue;
        left[cell.row][cell.col] = options[at] = kept;
        for (const other of demands) if (other !== demand && touches(other, cell)) waiting.add(other);
      }
    }
    const count = ({ row, col }: Cell) => left[row][col].length;
    const [open] = cited.filter((cell) => count(cell) !== 1).sort((a, b) => count(a) - count(b));
    if (!open) return true;
    return left[open.row][open.col].some((value) =>
      search(
        left.with(open.row, left[open.row].with(open.col, [value])),
        new Set(demands.filter((demand) => touches(demand, open))),
      ),
    );
  }
  return search(notes, new Set(demands));
}
