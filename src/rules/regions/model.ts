import type { House } from '../../data/house.ts';
import type { Cell, Grid, Puzzle } from '../../data/puzzle.ts';
import { errorsOf } from '../../language/catalogue.ts';
import REGIONS_ERRORS from '../../language/en/rules/regions/errors.ts';
import { checkRows } from '../../model/checks.ts';
import type { Rule } from '../../model/rule.ts';

const regionError = errorsOf(REGIONS_ERRORS);

/** Each label's cell numbers, both in reading order. */
function cellsByLabel(regions: Grid): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  let cell = 0;
  for (const labels of regions) {
    for (const label of labels) {
      if (!groups.get(label)?.push(cell)) groups.set(label, [cell]);
      cell++;
    }
  }
  return groups;
}

/** A cell that cannot be reached from the first by steps within the region. */
function strayCell(cells: readonly number[], size: number): number | undefined {
  const areNeighbours = (a: number, b: number): boolean =>
    Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size !== 0);
  const reached = new Set([cells[0]]);
  for (const from of reached) for (const cell of cells) if (areNeighbours(from, cell)) reached.add(cell);
  return cells.find((cell) => !reached.has(cell));
}

function check(puzzle: Puzzle): void {
  const { size, regions } = puzzle;
  checkRows(puzzle, regions, 'regions');
  for (const [row, labels] of regions.entries()) {
    const col = labels.findIndex((label) => !Number.isSafeInteger(label));
    if (col >= 0) throw regionError('region-label', { cell: { row, col }, found: labels[col] });
  }
  const placeOf = (cell: number): Cell => ({ row: Math.floor(cell / size), col: cell % size });
  const groups = cellsByLabel(regions);
  for (const [label, cells] of groups) {
    if (cells.length === size) continue;
    throw regionError('region-size', { label, first: placeOf(cells[0]), count: cells.length, size });
  }
  for (const [label, cells] of groups) {
    const stray = strayCell(cells, size);
    if (stray === undefined) continue;
    throw regionError('region-in-pieces', { label, first: placeOf(cells[0]), stray: placeOf(stray) });
  }
}

function listRegions({ regions = [] }: Puzzle): House[] {
  return [...cellsByLabel(regions).values()].map((cells, index) => ({ kind: 'region', index, cells }));
}

const rule: Rule = {
  keys: ['regions'],
  check,
  isOn: ({ regions }) => Boolean(regions),
  turn: ({ regions = [] }, { areas }) => ({ regions: areas(regions) }),
  houses: { key: ({ regions }) => String(regions), list: listRegions },
  isMap: true,
  needsNoClues: true,
};

export default rule;
