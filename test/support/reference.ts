// The reference solver: cell by cell in reading order, straight from the rules, sharing no code with src/.
import type { Cell, Grid, Puzzle } from '../../src/data/puzzle.ts';

export function meetsClue(line: number[], clue: number, { sums, clueKind }: Puzzle): boolean {
  const buildings = line.filter((height) => height > 0);
  const isSeen = (height: number, at: number) => buildings.slice(0, at).every((other) => other < height);
  const seen = buildings.filter(isSeen);
  if (sums || clueKind === 'sum') return seen.reduce((sum, height) => sum + height, 0) === clue;
  if (clueKind === 'product') return seen.reduce((product, height) => product * height, 1) === clue;
  if (clueKind === 'mixed') return seen.length === clue || buildings[0] === clue;
  if (clueKind === 'hidden') return buildings.find((height, at) => !isSeen(height, at)) === clue;
  return seen.length === clue;
}

export function* referenceSolutions(puzzle: Puzzle, order = (values: number[]) => values): Generator<Grid> {
  const { size, parks = 0, box, regions, parity, cages = [], signs = [] } = puzzle;
  const indices = [...Array(size).keys()];
  const grid = indices.map((row) => indices.map((col) => puzzle.givens?.[row][col] ?? 0));
  const values = [...(parks ? [-1] : []), ...indices.slice(0, size - parks).map((at) => at + 1)];
  const column = (col: number) => grid.map((line) => line[col]);

  function housesThrough(row: number, col: number): number[][] {
    const houses = puzzle.singleLine && row > 0 ? [column(col)] : [grid[row], column(col)];
    if (box) {
      const [top, left] = [row - (row % box[1]), col - (col % box[0])];
      houses.push(grid.slice(top, top + box[1]).flatMap((line) => line.slice(left, left + box[0])));
    }
    if (regions)
      houses.push(grid.flatMap((line, r) => line.filter((_, c) => regions[r][c] === regions[row][col])));
    if (puzzle.diagonals && row === col) houses.push(indices.map((at) => grid[at][at]));
    if (puzzle.diagonals && row + col === size - 1) houses.push(indices.map((at) => grid[at][size - 1 - at]));
    return houses;
  }

  function meetsClues(line: number[], front = 0, back = 0): boolean {
    if (line.includes(0)) return true;
    return (
      (!front || meetsClue(line, front, puzzle)) && (!back || meetsClue(line.toReversed(), back, puzzle))
    );
  }

  function meetsMarks(row: number, col: number): boolean {
    const value = grid[row][col];
    if (parity?.[row][col] && (value < 0 || value % 2 !== parity[row][col] % 2)) return false;
    const held = (cell: Cell) => grid[cell.row][cell.col];
    if (signs.some(([lower, higher]) => held(lower) && held(higher) && held(lower) >= held(higher)))
      return false;
    const cage = cages.find(({ cells }) => cells.some((cell) => cell.row === row && cell.col === col));
    if (!cage) return true;
    const inCage = cage.cells.map(held);
    if (value > 0 && inCage.filter((other) => other === value).length > 1) return false;
    return inCage.includes(0) || inCage.reduce((sum, other) => sum + Math.max(0, other), 0) === cage.sum;
  }

  function fits(row: number, col: number): boolean {
    const value = grid[row][col];
    const room = value === -1 ? parks : 1;
    return (
      housesThrough(row, col).every((house) => house.filter((other) => other === value).length <= room) &&
      meetsMarks(row, col) &&
      meetsClues(grid[row], puzzle.left?.[row], puzzle.right?.[row]) &&
      meetsClues(column(col), puzzle.top?.[col], puzzle.bottom?.[col])
    );
  }

  const cells = indices.flatMap((row) => indices.map((col) => [row, col]));
  const open = cells.filter(([row, col]) => grid[row][col] === 0 && (row === 0 || !puzzle.singleLine));

  function* fill(next: number): Generator<Grid> {
    if (next === open.length) {
      yield grid.map((line) => [...line]);
      return;
    }
    const [row, col] = open[next];
    for (const value of order(values)) {
      grid[row][col] = value;
      if (fits(row, col)) yield* fill(next + 1);
    }
    grid[row][col] = 0;
  }

  if (cells.every(([row, col]) => grid[row][col] === 0 || fits(row, col))) yield* fill(0);
}
