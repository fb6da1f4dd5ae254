// tsx scripts/training/cut-cells.ts FILE: cuts the cells out of the labelled photos that are not held out, for train.py.
import { writeFileSync } from 'node:fs';
import { findGrids } from '../../src/picture/finding/grids.ts';
import { range } from '../../src/picture/numbers.ts';
import { type Placement, patchAt, turned } from '../../src/picture/projection.ts';
import { greyOf, Pyramid } from '../../src/picture/pyramid.ts';
import { cellSpots } from '../../src/picture/reading/cells.ts';
import { digitOf, Eye } from '../../src/picture/reading/glyph.ts';
import { isHeldOut, openPicture, readLabels } from '../../test/support/pictures/labelled.ts';

/** As in train.py: a cut is a cell and a half wide. */
const CUT_PIXELS = 48;
const CUT_CELLS = 1.5;
const EMPTY_CELLS_KEPT = 1 / 3;

/** The labels have no coordinates, so the present network must agree with most of a sample of them. */
function placementOf(pyramid: Pyramid, digits: readonly number[]): Placement | undefined {
  const [found = []] = findGrids(pyramid);
  const sample = range(digits.length)
    .filter((cell) => digits[cell] > 0)
    .filter((_, at, all) => at % (all.length >> 3) === 0);
  return found
    .filter(({ size }) => size ** 2 === digits.length)
    .flatMap((grid) => range(4).map((quarters) => turned(grid, quarters)))
    .find((grid) => {
      const [eye, spots] = [new Eye(pyramid, grid.project), cellSpots(grid)];
      return (
        sample.filter((cell) => digitOf(eye.look(spots[cell])) === digits[cell]).length > 0.7 * sample.length
      );
    });
}

const records: Uint8Array[] = [];
for (const label of [...readLabels('sudoku'), ...readLabels('sudoku-filled')]) {
  if (isHeldOut(label) || !label.givens) continue;
  const [digits, givens] = [label.cells.flat(), label.givens.flat()];
  const pyramid = new Pyramid(await openPicture(label));
  const placement = placementOf(pyramid, digits);
  if (!placement) {
    console.error(`no grid in ${label.file}`);
    continue;
  }
  for (const [cell, { x, y }] of cellSpots(placement).entries()) {
    if (digits[cell] === 0 && (cell * 0.618) % 1 > EMPTY_CELLS_KEPT) continue;
    const cut = greyOf(pyramid.sample(patchAt(placement.project, x, y, CUT_CELLS), CUT_PIXELS));
    records.push(Uint8Array.of(digits[cell], +(digits[cell] !== givens[cell]), ...cut));
  }
}
writeFileSync(process.argv[2], Buffer.concat(records));
console.log(`${records.length} cells`);
