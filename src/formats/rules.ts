// The rules' parts, as the readers and writers ask about them.
import type { Puzzle } from '../data/puzzle.ts';
import type { FormatsPart } from './part.ts';
import { RULE_PARTS } from './rules.generated.ts';

type AnyPart = FormatsPart<string>;
type NameIn<Part> = Part extends FormatsPart<infer Name> ? Name : never;

/** The names of the formats that rules bring. */
export type RuleFormatName = NameIn<(typeof RULE_PARTS)[keyof typeof RULE_PARTS]>;

export const PARTS: readonly AnyPart[] = Object.values(RULE_PARTS);

/** The parts of the rules that the puzzle has. */
export function partsOf(puzzle: Partial<Puzzle>): AnyPart[] {
  return PARTS.filter((part) => part.header(puzzle) !== undefined);
}

/** The keys of those of the puzzle's rules whose parts pass the test. */
export function keysWhere(puzzle: Puzzle, test: (part: AnyPart) => unknown): (keyof Puzzle)[] {
  return partsOf(puzzle)
    .filter(test)
    .map(({ key }) => key);
}

/** Whether one of the puzzle's rules is drawn with walls between cells. */
export function hasWalls(puzzle: Partial<Puzzle>): boolean {
  return partsOf(puzzle).some((part) => part.areas);
}

export function replacesBoxes(puzzle: Partial<Puzzle>): boolean {
  return PARTS.some((part) => part.replacesBoxes && part.header(puzzle));
}
