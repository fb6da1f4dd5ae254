// Both sites have one set of thick lines, for boxes or for regions.
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { linkError } from '../../language/en/errors/links.ts';
import { writingError } from '../../language/en/errors/writing.ts';
import { firstOf } from '../reading.ts';
import { PARTS, partsOf } from '../rules.ts';

/** A label for each cell, if the puzzle has houses to outline. */
export function outlinesOf(format: string, puzzle: Puzzle): Grid | undefined {
  const [first, second] = partsOf(puzzle).filter(({ links }) => links?.outlines);
  if (second) throw writingError('cannot-hold', { format, lost: [{ key: second.key }] });
  return first?.links?.outlines?.write(puzzle);
}

/** The rule that these areas stand for. Rows, columns or the whole board say nothing new. */
export function outlinedRule(labels: Grid): Partial<Puzzle> | undefined {
  const areRows = labels.every((row) => row.every((label) => label === row[0]));
  const areColumns = labels.every((row) => String(row) === String(labels[0]));
  const cells = labels.flat();
  const sizes = [...new Set(cells)].map((label) => cells.filter((other) => other === label).length);
  if (sizes.length === 1) return undefined;
  if (sizes.some((size) => size !== labels.length)) throw linkError('link-mark', { mark: 'uneven-areas' });
  return areRows || areColumns ? undefined : firstOf(PARTS, ({ links }) => links?.outlines?.read(labels));
}
