// The pictures beside the rules: a street for each kind of clue, and finished grids that show the other rules.
import { hasClues, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { describingWords } from '../../language/areas/describing.ts';
import type { StreetFacts } from '../../language/facts/paper.ts';
import { activeRules, type RuleId, ruleIdsOf } from '../../model/rules.ts';
import { readingsOf, seenLots } from '../../model/sight.ts';
import type { Drawing } from '../../render/drawing.ts';
import { drawGrid } from '../../render/grid.ts';
import { ornamentsOf } from '../../render/ornaments.ts';
import { drawStreet } from '../../render/street.ts';
import { EXAMPLE_GRID } from '../rule-part.ts';
import { printPartOf } from '../rules.ts';
import { joined } from './captions.ts';
import type { Context } from './page.ts';

export interface Example {
  drawing: Drawing;
  /** Completes "Example: …". */
  remark?: string;
  isStreet?: boolean;
  /** The rules that a grid shows. */
  name?: string;
  /** It has marks that squeeze in beside the digits. */
  hasSmallPrint?: boolean;
}

const STREET = [2, 1, 3, 4];

function clueRuleOf(puzzle: Puzzle): RuleId | undefined {
  return activeRules(puzzle).find(({ clues }) => clues)?.id;
}

/** `puzzles` share their kind of clue. A park takes the place of the tallest building, and stands second. */
function streetExample(
  { sentences, settings }: Context,
  rule: RuleId | undefined,
  puzzles: readonly Puzzle[],
): Example {
  const street = (rule && printPartOf(rule).street) ?? STREET;
  const tellers: Partial<Record<RuleId, (facts: StreetFacts) => string>> = sentences.streets;
  const tellStreet = rule ? tellers[rule] : sentences.countingStreet;
  const hasParks = puzzles.some((puzzle) => tallestHeight(puzzle) < puzzle.size);
  const heights = hasParks ? street.filter((height) => height < street.length).toSpliced(1, 0, PARK) : street;
  const [readings, isSeen] = [readingsOf(heights, puzzles[0]), seenLots(heights)];
  const those = (wanted: boolean): number[] =>
    heights.filter((height, at) => height > 0 && isSeen[at] === wanted);
  const facts: StreetFacts = { clue: readings[0], seen: those(true), hidden: those(false) };
  return {
    drawing: drawStreet(heights, facts.clue),
    isStreet: true,
    remark:
      tellStreet?.(facts) ??
      sentences.otherStreet(
        facts,
        describingWords.in(settings.lang).clueProse(ruleIdsOf(puzzles[0])).finds(readings),
      ),
  };
}

function streetExamples(context: Context, puzzles: readonly Puzzle[]): Example[] {
  const clued = puzzles.filter(hasClues);
  const kinds = clued.map(clueRuleOf);
  return [...new Set(kinds)].map((kind) =>
    streetExample(
      context,
      kind,
      clued.filter((_, at) => kinds[at] === kind),
    ),
  );
}

export function examplePuzzle(rules: readonly RuleId[]): Puzzle {
  return Object.assign({ size: EXAMPLE_GRID.length }, ...rules.map((rule) => printPartOf(rule).example));
}

function gridExample({ sentences, settings }: Context, rules: readonly RuleId[]): Example {
  const puzzle = examplePuzzle(rules);
  const isOneRow = activeRules(puzzle).some(({ fillsFirstRow }) => fillsFirstRow);
  return {
    drawing: drawGrid(puzzle, { grid: isOneRow ? puzzle.givens?.with(0, EXAMPLE_GRID[0]) : EXAMPLE_GRID }),
    remark: sentences.finishedGrid,
    name: joined(...rules.map((rule) => describingWords.in(settings.lang).ruleTitle(rule))),
    hasSmallPrint: ornamentsOf(puzzle).insets.some(Boolean),
  };
}

/** Rules are shown together as the puzzles have them, the largest combinations first, until each has been shown. */
function gridExamples(context: Context, puzzles: readonly Puzzle[]): Example[] {
  const combinations = puzzles.map((puzzle) => ruleIdsOf(puzzle).filter((rule) => printPartOf(rule).example));
  const shown = new Set<RuleId>();
  return combinations
    .sort((one, other) => other.length - one.length)
    .flatMap((rules) => {
      if (rules.every((rule) => shown.has(rule))) return [];
      for (const rule of rules) shown.add(rule);
      return gridExample(context, rules);
    });
}

export function examplesFor(context: Context, puzzles: readonly Puzzle[]): Example[] {
  const [streets, grids] = [streetExamples(context, puzzles), gridExamples(context, puzzles)];
  if (streets.length > 0) return [...streets, ...grids.map((grid) => ({ ...grid, remark: undefined }))];
  return grids.length > 0 ? grids : [gridExample(context, [])];
}
