// Any rule's markings.
import type { RuleMarking } from '../../data/marking.ts';
import type { Cell } from '../../data/puzzle.ts';

export interface MarkingCases {
  marking: RuleMarking;
  cells: Cell[];
  /** What each of those may hold before the step. */
  candidates: number[][];
  /** The ways to meet it, if there are few. */
  fillings?: number[][];
}
