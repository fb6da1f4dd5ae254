// Checks the steps of cages, regions and odd and even cells, from the cells that they cite.
import type { Cell, Mark, Puzzle } from '../../src/data/puzzle.ts';
import type { Candidates, Step } from '../../src/model/step.ts';
import { canFillCited, contentsOf, has, housesOf } from './evidence.ts';

const worth = (values: number[]) => values.reduce((sum, value) => sum + Math.max(0, value), 0);

/** Whether some choice of candidates, with no height twice in a house, passes a test. */
function canChoose(
  puzzle: Puzzle,
  notes: Candidates,
  cells: Cell[],
  passes: (values: number[]) => boolean,
): boolean {
  const houses = housesOf(puzzle);
  const rivals = cells.map((cell) =>
    cells.map((other) => houses.some((house) => has(house, cell) && has(house, other))),
  );
  const extend = (values: number[]): boolean => {
    const at = values.length;
    if (at === cells.length) return passes(values);
    return notes[cells[at].row][cells[at].col].some(
      (value) =>
        !values.some((other, before) => other === value && value > 0 && rivals[at][before]) &&
        extend([...values, value]),
    );
  };
  return extend([]);
}

/**
 * A step cites whole houses and then the outies; its focus is the innies and outies. Without the innies, the cited
 * cells must be exactly some of the `parts`.
 */
function balanceOf<Part extends { cells: Cell[] }>(puzzle: Puzzle, { cells, focus }: Step, parts: Part[]) {
  const houses = housesOf(puzzle).map((house) => JSON.stringify(house));
  const isHouseAt = (at: number) =>
    houses.includes(JSON.stringify(cells.slice(at * puzzle.size, (at + 1) * puzzle.size)));
  for (let count = 1; isHouseAt(count - 1); count++) {
    const area = cells.slice(0, count * puzzle.size);
    const innies = focus.filter((cell) => has(area, cell));
    const outies = cells.slice(area.length);
    const covered = cells.filter((cell) => !has(innies, cell));
    const whole = parts.filter((part) => part.cells.every((cell) => has(covered, cell)));
    if (
      innies.length + outies.length === focus.length &&
      whole.flatMap((part) => part.cells).length === covered.length
    )
      return { count, innies, outies, whole };
  }
  throw new Error('the area is not covered');
}

function meetsFortyFive(puzzle: Puzzle, notes: Candidates, step: Step): boolean {
  const { count, innies, outies, whole } = balanceOf(puzzle, step, puzzle.cages ?? []);
  const difference = count * worth(contentsOf(puzzle)) - worth(whole.map(({ sum }) => sum));
  return canChoose(
    puzzle,
    notes,
    [...innies, ...outies],
    (values) => worth(values.slice(0, innies.length)) - worth(values.slice(innies.length)) === difference,
  );
}

function meetsLeftovers(puzzle: Puzzle, notes: Candidates, step: Step): boolean {
  const regions = housesOf({ size: puzzle.size, regions: puzzle.regions }).slice(2 * puzzle.size);
  const { count, innies, outies, whole } = balanceOf(
    puzzle,
    step,
    regions.map((cells) => ({ cells })),
  );
  if (whole.length !== count) throw new Error('not as many regions as lines');
  return canChoose(
    puzzle,
    notes,
    [...innies, ...outies],
    (values) => String(values.slice(0, innies.length).sort()) === String(values.slice(innies.length).sort()),
  );
}

/** Nothing, for a technique that is not one of these rules'. */
export function ruleRefutes(puzzle: Puzzle, before: Candidates, step: Step, mark: Mark): boolean | undefined {
  const notes = before.with(mark.row, before[mark.row].with(mark.col, [mark.value]));
  if (/45|innies/.test(step.technique)) return !meetsFortyFive(puzzle, notes, step);
  if (step.technique === 'law-of-leftovers') return !meetsLeftovers(puzzle, notes, step);
  return /cage|^odd-/.test(step.technique) ? !canFillCited(puzzle, notes, step.cells, []) : undefined;
}
