// Whole puzzles rotated or mirrored.
import { type Puzzle, SIDES } from '../data/puzzle.ts';
import { writeMarkings } from './markings.ts';
import type { Rule } from './rule.ts';
import { activeRules, rowsToFill } from './rules.ts';
import { SYMMETRIES, swapsAxes, transformCell, transformGrid, turnBy } from './turn.ts';
import { normalizePuzzle } from './validate.ts';

function transformRule(
  { turn, markings }: Rule,
  puzzle: Puzzle,
  symmetry: number,
): Partial<Puzzle> | undefined {
  const turned = markings?.list(puzzle).map(({ cells, value }) => ({
    cells: cells.map((cell) => transformCell(cell, puzzle.size, symmetry)),
    value,
  }));
  return markings && turned ? writeMarkings(markings, turned, puzzle.size) : turn?.(puzzle, turnBy(symmetry));
}

/** The keys that change, those of the rules apart. */
function transformParts(
  puzzle: Puzzle,
  rules: readonly Rule[],
  symmetry: number,
): [Partial<Puzzle>, Partial<Puzzle>] {
  let { top, bottom, left, right } = puzzle;
  if (symmetry & 1) [top, bottom, left, right] = [top?.toReversed(), bottom?.toReversed(), right, left];
  if (symmetry & 2) [top, bottom, left, right] = [bottom, top, left?.toReversed(), right?.toReversed()];
  if (swapsAxes(symmetry)) [top, bottom, left, right] = [left, right, top, bottom];
  const givens = puzzle.givens && transformGrid(puzzle.givens, symmetry);
  const ruleKeys = Object.assign({}, ...rules.map((rule) => transformRule(rule, puzzle, symmetry)));
  return [ruleKeys, { top, bottom, left, right, givens }];
}

/**
 * A normalized copy, turned or mirrored, with labels and markings in reading order. With symmetry 0, two puzzles
 * are the same exactly when these have the same JSON. A single line has only one orientation, and stays as it is.
 */
export function transformPuzzle(puzzle: Puzzle, symmetry: number): Puzzle {
  const plain = normalizePuzzle(puzzle);
  const rules = activeRules(plain);
  const possible = rowsToFill(plain, rules) < plain.size ? 0 : symmetry;
  return normalizePuzzle(Object.assign(plain, ...transformParts(plain, rules, possible)));
}

/** Those whose view comes first as JSON. */
function firstBy(symmetries: readonly number[], viewOf: (symmetry: number) => unknown): number[] {
  const keys = symmetries.map((symmetry) => JSON.stringify(viewOf(symmetry)));
  const [least] = keys.toSorted();
  return symmetries.filter((_, at) => keys[at] === least);
}

/** The symmetry that brings all eight orientations of a puzzle to the same one. */
export function canonicalSymmetry(puzzle: Puzzle): number {
  const plain = normalizePuzzle(puzzle);
  const rules = activeRules(plain);
  if (rowsToFill(plain, rules) < plain.size) return 0;
  const { givens, ...bare } = plain;
  const first = firstBy(SYMMETRIES, (symmetry) => {
    const [ruleKeys, turned] = transformParts(bare, rules, symmetry);
    return [ruleKeys, SIDES.map((side) => turned[side])];
  });
  // Givens are the dearest to turn, and seldom needed to decide.
  return givens && first.length > 1
    ? firstBy(first, (symmetry) => transformGrid(givens, symmetry))[0]
    : first[0];
}

/** Two puzzles are equal under rotation or mirroring exactly when these have the same JSON. */
export function canonicalPuzzle(puzzle: Puzzle): Puzzle {
  return transformPuzzle(puzzle, canonicalSymmetry(puzzle));
}
