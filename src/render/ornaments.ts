// The looks of all of a puzzle's rules together.

import type { Cell, Puzzle } from '../data/puzzle.ts';
import { describingWords } from '../language/areas/describing.ts';
import type { Ornaments, RenderPart } from './ornament.ts';
import { RULE_PARTS } from './rules.generated.ts';

const PARTS: RenderPart[] = Object.values(RULE_PARTS);

export function ornamentsOf(puzzle: Puzzle): Ornaments {
  const all = PARTS.map((part) => part.mark(puzzle) ?? {});
  const inset = (side: number): number => Math.max(...all.map(({ insets }) => insets?.[side] ?? 0));
  return {
    shaded: all.flatMap(({ shaded = [] }) => shaded),
    banded: all.flatMap(({ banded = [] }) => banded),
    walls: all.flatMap(({ walls = [] }) => walls),
    figures: all.flatMap(({ figures = [] }) => figures),
    insets: [inset(0), inset(1), inset(2), inset(3)],
  };
}

/** The ornaments of one cell for a screen reader, a phrase for each rule that has any there. */
export function spokenOrnaments(puzzle: Puzzle, cell: Cell, lang?: string): string[] {
  const { rules } = describingWords.in(lang);
  return PARTS.flatMap((part) => part.speak(puzzle, cell, rules) ?? []);
}
