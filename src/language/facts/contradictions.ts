// Contradictions, and the proofs that end in one.
import type { House } from '../../data/house.ts';
import type { RuleMarking } from '../../data/marking.ts';
import type { Cell, Mark } from '../../data/puzzle.ts';
import type { DeadLine } from './cases.ts';

export type Impasse =
  | { kind: 'empty'; cell: Cell }
  | { kind: 'no-place'; house: House; value: number }
  | { kind: 'broken'; marking: RuleMarking }
  | ({ kind: 'dead-line' } & DeadLine);

export interface Outline {
  assumed: Mark;
  /** The cells that the chain decides, in order. */
  decided: Mark[];
  steps: number;
  impasse: Impasse;
}
