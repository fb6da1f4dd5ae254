// The pictures beside the rules: a street for each kind of clue, and finished grids that show the other rules.
import { hasClues, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { FINISHED_GRID, type StreetFacts, tellCount, tellFinding } from '../../language/en/paper.ts';
import { clueProseOf } from '../../language/en/rule-names.ts';
import { activeRules, type RuleId, ruleIdsOf } from '../../model/rules.ts';
import { readingsOf, seenLots } from '../../model/sight.ts';
import type { Drawing } from '../../render/drawing.ts';
import { drawGrid } from '../../render/grid.ts';
import { ornamentsOf } from '../../render/ornaments.ts';
import { drawStreet } from '../../render/street.ts';
import { EXAMPLE_GRID } from '../rule-part.ts';
import { printPartOf } from '../rules.ts';

export interface Example {
  drawing: Drawing;
  /** Completes "Example: …". */
  remark?: string;
  /** It has marks that squeeze in beside the digits. */
  hasSmallPrint?: boolean;
}

const STREET = [2, 1, 3, 4];

function clueRuleOf(puzzle: Puzzle): RuleId | undefined {
  return activeRules(puzzle).find(({ clues }) => clues)?.id;
}

/** `puzzles` share their kind of clue. A park takes the place of the tallest building, and stands second. */
function streetExample(rule: RuleId | undefined, puzzles: readonly Puzzle[]): Example {
  const { street = STREET, tellStreet } = rule ? printPartOf(rule) : { tellStreet: tellCount };
  const hasParks = puzzles.some((puzzle) => tallestHeight(puzzle) < puzzle.size);
  const heights = hasParks ? street.filter((height) => height < street.length).toSpliced(1, 0, PARK) : street;
  const [readings, isSeen] = [readingsOf(heights, puzzles[0]), seenLots(heights)];
  const those = (wanted: boolean): number[] =>
    heights.filter((height, at) => height > 0 && isSeen[at] === wanted);
  const facts: StreetFacts = { clue: readings[0], seen: those(true), hidden: those(false) };
  return {
    drawing: drawStreet(heights, facts.clue),
    remark: tellStreet?.(facts) ?? tellFinding(facts, clueProseOf(ruleIdsOf(puzzles[0])).finds(readings)),
  };
}

function streetExamples(puzzles: readonly Puzzle[]): Example[] {
  const clued = puzzles.filter(hasClues);
  const kinds = clued.map(clueRuleOf);
  return [...new Set(kinds)].map((kind) =>
    streetExample(
      kind,
      clued.filter((_, at) => kinds[at] === kind),
    ),
  );
}

export function examplePuzzle(rules: readonly RuleId[]): Puzzle {
  return Object.assign({ size: EXAMPLE_GRID.length }, ...rules.map((rule) => printPartOf(rule).example));
}

function gridExample(rules: readonly RuleId[]): Example {
  const puzzle = examplePuzzle(rules);
  const isOneRow = activeRules(puzzle).some(({ fillsFirstRow }) => fillsFirstRow);
  return {
    drawing: drawGrid(puzzle, { grid: isOneRow ? puzzle.givens?.with(0, EXAMPLE_GRID[0]) : EXAMPLE_GRID }),
    remark: FINISHED_GRID,
    hasSmallPrint: ornamentsOf(puzzle).insets.some(Boolean),
  };
}

/** Rules are shown together as the puzzles have them, the largest combinations first, until each has been shown. */
function gridExamples(puzzles: readonly Puzzle[]): Example[] {
  const combinations = puzzles.map((puzzle) => ruleIdsOf(puzzle).filter((rule) => printPartOf(rule).example));
  const shown = new Set<RuleId>();
  return combinations
    .sort((one, other) => other.length - one.length)
    .flatMap((rules) => {
      if (rules.every((rule) => shown.has(rule))) return [];
      for (const rule of rules) shown.add(rule);
      return gridExample(rules);
    });
}

export function examplesFor(puzzles: readonly Puzzle[]): Example[] {
  const [streets, grids] = [streetExamples(puzzles), gridExamples(puzzles)];
  if (streets.length > 0) return [...streets, ...grids.map((grid) => ({ ...grid, remark: undefined }))];
  return grids.length > 0 ? grids : [gridExample([])];
}
