// Regions start as boxes or lines, and trade cells until they are irregular. Many layouts have no solution, and on a
// large board or beside other houses nearly all. So the solution is kept in step: where it cannot follow a batch of
// trades, the batch is dropped and the next is smaller.
import { relabelled } from '../../../data/areas.ts';
import { usualBox } from '../../../data/box-shapes.ts';
import type { Grid } from '../../../data/puzzle.ts';
import type { Maker, Site } from '../../../generate/maker.ts';
import { cellAt } from '../../../model/geometry.ts';
import { isSymmetric, type Labels, Shaper } from './shapes.ts';

/** Tries at a swap, for each cell, that leave little of the first shapes. */
const STIRRING = 12;
/** Batches to try, for each cell. */
const PATIENCE = 8;

function plainLayouts(size: number): Labels[] {
  const shapes = [usualBox(size) ?? [], [1, size], [size, 1]].filter(({ length }) => length > 0);
  return shapes.map(([width, height]) =>
    Array.from({ length: size * size }, (_, cell) => {
      const { row, col } = cellAt(size, cell);
      return Math.floor(row / height) * (size / width) + Math.floor(col / width);
    }),
  );
}

function regionsOf(labels: Labels, size: number): Grid {
  return relabelled(Array.from({ length: size }, (_, row) => labels.slice(row * size, (row + 1) * size)));
}

function layOut({
  rules,
  solution,
  random,
  imageOf,
  refit,
}: Site): Pick<Site, 'rules' | 'solution'> | undefined {
  const { size } = rules;
  const cells = [...Array(size * size).keys()];
  const fit = (labels: Labels, near: Grid): Grid | undefined =>
    refit({ ...rules, regions: regionsOf(labels, size) }, near);
  const images = cells.map((cell) => imageOf(cellAt(size, cell))).map(({ row, col }) => row * size + col);
  const layouts = plainLayouts(size);
  const symmetric = layouts.filter((layout) => isSymmetric(layout, images));
  let [labels, grid]: [Labels, Grid | undefined] = [[], undefined];
  for (labels of [...symmetric, ...layouts]) {
    grid = fit(labels, solution);
    if (grid) break;
  }
  const shaper = new Shaper(size, symmetric.includes(labels) ? images : cells, random);
  const wanted = STIRRING * cells.length;
  for (let left = PATIENCE * cells.length, batch = wanted; grid && left > 0; left--) {
    const next = shaper.stirred(labels, batch);
    const fitted: Grid | undefined = next === labels ? grid : fit(next, grid);
    if (fitted) [labels, grid] = [next, fitted];
    batch = fitted ? Math.min(wanted, 2 * batch) : Math.ceil(batch / 2);
    if (fitted && shaper.isWellShaped(labels))
      return { rules: { ...rules, regions: regionsOf(labels, size) }, solution: grid };
  }
  return undefined;
}

export default { layOut } satisfies Maker;
