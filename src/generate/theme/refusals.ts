// Refuses a theme that takes some reasoning to be found impossible, and names the part of it that is to blame.
import { type Clue, type Grid, LEVELS, listGivens, type Puzzle } from '../../data/puzzle.ts';
import { levelOf } from '../../explain/grade.ts';
import { type Board, compile } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { isClue, withItems } from '../../model/items.ts';
import { listMarkings } from '../../model/markings.ts';
import { readingsOf, stripValues } from '../../model/sight.ts';
import { firstSolutions, withPortion } from '../../solve/analysis/questions.ts';
import { findConflict } from '../../solve/analysis/unsolvable.ts';
import { fillings } from '../../solve/search.ts';
import { generateError } from '../errors.ts';
import type { Plan } from '../plan.ts';
import { themedBoard } from './board.ts';
import type { Theme } from './theme.ts';

/** A question that takes more guesses is left open: the search for a puzzle then finds out, or fails. */
const QUICK = { maxNodes: 20_000 };

function refuseSolution(rules: Puzzle, theme: Theme, solution: Grid): void {
  const readingsAt = ({ side, index }: Clue): number[] =>
    readingsOf(stripValues(solution, side, index), rules);
  const item = theme.kept.find((kept) =>
    isClue(kept) ? !readingsAt(kept).includes(kept.value) : solution[kept.row][kept.col] !== kept.value,
  );
  if (item) throw generateError('template-off-solution', { item, size: rules.size, symbols: rules.symbols });
  const place = theme.openClues.find(
    (open) => !readingsAt(open).some((value) => theme.allows({ ...open, value })),
  );
  if (place) throw generateError('solution-off-theme', { place });
}

function refuseTemplate({ rules, level, techniques }: Plan, theme: Theme, budget: Budget): void {
  const template = withItems(rules, theme.kept);
  const grids = withPortion(budget, QUICK, (part) => firstSolutions(template, 2, part));
  if (grids?.length === 0) {
    const { conflict: items = [], conflictMarkings: markings = [] } = findConflict(template, budget);
    // Otherwise the rules alone are to blame, which laying out the board reports.
    if (items.length + markings.length > 0)
      throw generateError('template-unsolvable', {
        items,
        markings,
        size: rules.size,
        symbols: rules.symbols,
      });
  }
  const wanted = level ?? techniques.at(-1)?.level;
  if (grids?.length !== 1 || !wanted) return;
  const found = levelOf(compile(template), { budget, solution: grids[0] });
  // Chains can grow longer with more to go on, so an expert puzzle may yet become extreme.
  if (found !== 'expert' && LEVELS.indexOf(found) < LEVELS.indexOf(wanted))
    throw generateError('template-too-easy', { found, level: wanted });
}

function refuseClueValues(rules: Puzzle, theme: Theme, budget: Budget): void {
  const isRefuted = (places: readonly Clue[]): boolean =>
    withPortion(budget, QUICK, (part) => {
      for (const _ of fillings(themedBoard(rules, theme, places), part)) return false;
      return true;
    }) === true;
  let places = theme.openClues;
  if (places.length === 0 || !isRefuted(places) || isRefuted([])) return;
  for (const place of theme.openClues.toReversed()) {
    const others = places.filter(({ side, index }) => side !== place.side || index !== place.index);
    if (isRefuted(others)) places = others;
  }
  throw generateError('theme-allows-no-grid', { places, values: theme.clueValues?.slice() });
}

/** Whether swapping these cells with those takes every house to a house. */
function keepsHouses({ geometry }: Board, these: readonly number[], those: readonly number[]): boolean {
  const imageOf = (cell: number): number => those[these.indexOf(cell)] ?? these[those.indexOf(cell)] ?? cell;
  const houses = new Set(geometry.houses.map(({ cells }) => String(cells.toSorted())));
  return geometry.houses.every(({ cells }) => houses.has(String(cells.map(imageOf).sort())));
}

/** Some places are too few for any numbers: two heights, or two lines, could be swapped without a trace. */
function refuseSparsePlaces({ rules, clues }: Plan, theme: Theme): void {
  const board = compile(rules);
  const { size, geometry } = board;
  const indices = [...Array(size).keys()];
  const anyGivens = listGivens({ size, givens: indices.map(() => indices.map(() => 1)) });
  const givens = anyGivens.filter((cell) => theme.requires(cell));
  const least = size - board.parks - 1;
  if (clues === 'none' && givens.length < least)
    throw generateError('places-too-few', { count: givens.length, least });
  const directions = [
    { lines: 'rows', key: 'row', along: ['left', 'right'], across: ['top', 'bottom'], firstHouse: 0 },
    { lines: 'columns', key: 'col', along: ['top', 'bottom'], across: ['left', 'right'], firstHouse: size },
  ] as const;
  for (const { lines, key, along, across, firstHouse } of directions) {
    const hasClue = (sides: readonly Clue['side'][], index: number): boolean =>
      sides.some((side) => theme.requires({ side, index, value: 0 }));
    if (indices.some((index) => hasClue(across, index))) continue;
    const bare = indices.filter(
      (index) => !hasClue(along, index) && !givens.some((cell) => cell[key] === index),
    );
    const cellsOf = (index: number): readonly number[] => geometry.houses[firstHouse + index].cells;
    for (const first of bare) {
      const second = bare.find(
        (other) => other > first && keepsHouses(board, cellsOf(first), cellsOf(other)),
      );
      if (second !== undefined) throw generateError('places-leave-twins', { lines, first, second });
    }
  }
}

/** Throws `PuzzleError` for a theme that is proved impossible. */
export function refuseTheme(plan: Plan, theme: Theme, budget: Budget): void {
  const { rules, makers, solution } = plan;
  if (solution) refuseSolution(rules, theme, solution);
  refuseTemplate(plan, theme, budget);
  if (theme.isClosed && makers.length + listMarkings(rules).length === 0) refuseSparsePlaces(plan, theme);
  refuseClueValues(rules, theme, budget);
}
