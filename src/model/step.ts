// Steps and the answers made of them. All plain data, so the terminal, the page and the tests read the same.

import type { Cell, Clue, Grid, Level, Mark } from '../data/puzzle.ts';
import type { TechniqueId } from '../data/techniques.ts';
import type { SearchOptions } from './budget.ts';

/** What to light up on the board. */
export interface Highlight {
  /** The rows, columns or boxes to look at, cell by cell. */
  cells: Cell[];
  /** The few cells that the reason rests on, such as the two of a pair. */
  focus: Cell[];
  clues: Clue[];
  /** Where the reason rests on a line's candidates: those, in a sentence, for readers who have no board. */
  lineNotes?: string;
}

/** Why the candidates cannot be completed. */
export interface Contradiction extends Highlight {
  text: string;
}

export interface Step extends Highlight {
  technique: TechniqueId;
  /** `6R` for a classic rule; any other technique's code starts with a letter. */
  code: string;
  /** The first depth of telling: where to look, giving nothing away. */
  where: string;
  /** The second depth: the idea, without its result. */
  idea: string;
  /**
   * The third depth: the full proof, in this puzzle's numbers. Each case of a proof by cases is on a line
   * of its own that starts with "- ". A proof by contradiction gives its outline here, its steps in `chain`.
   */
  text: string;
  /** These cells keep only this height. */
  place: Mark[];
  /** These candidates go. */
  remove: Mark[];
  /** The cells that `remove` leaves with one candidate, and that candidate. */
  leaves: Mark[];
  /** For a proof by contradiction: the cell is tried with only this height, */
  assume?: Mark;
  /** these steps follow from that, in order (one may be a proof by contradiction itself), */
  chain?: Step[];
  /** and this is what has gone wrong after the last of them. */
  contradiction?: Contradiction;
}

/** Rows of cells, each with the heights it may still hold; a park is -1. */
export type Candidates = number[][][];

export interface ExplainOptions extends SearchOptions {
  /** Use only the classic rules 0 to 14 for as long as any applies. */
  classic?: boolean;
}

export interface HintOptions extends ExplainOptions {
  /** The player's answers; 0 is none. */
  entries?: Grid;
  /** The player's notes. They are ignored in cells that have a given or an answer. */
  candidates?: Candidates;
}

export type Hint =
  | {
      status: 'step';
      step: Step;
      /** Without `candidates`: from `step` to the one whose `place` is the next cell to fill in. */
      steps?: Step[];
    }
  | {
      status: 'mistake';
      /** Cells with a wrong answer, or whose notes lack the right one. */
      cells: Cell[];
      /** Says what is wrong, but not the right answer. */
      text: string;
    }
  | { status: 'solved' | 'multiple' | 'unsolvable' | 'unknown' };

export type ExplainStatus = 'solved' | 'multiple' | 'unsolvable' | 'unknown';

export interface Explanation {
  status: ExplainStatus;
  /** Unless the status is `solved`, these are the deductions that hold anyway, as far as they went. */
  steps: Step[];
  /** The cells that the steps decide; 0 is still open. */
  grid: Grid;
  /** When there is no solution and the steps reach the reason. */
  contradiction?: Contradiction;
}

export type Rating =
  | {
      status: 'solved';
      /** A whole number that grows with the hardest reasoning needed, and with how much of it. */
      score: number;
      level: Level;
      /** How many steps use each technique, easiest first. */
      techniques: Record<string, number>;
    }
  | {
      status: Exclude<ExplainStatus, 'solved'>;
      score: 0;
      level?: undefined;
      techniques: Record<string, number>;
    };

/** One technique applied everywhere it fits, or how the solving ends. */
export type Round = { candidates: Candidates } & (
  | { status: 'step'; technique: TechniqueId; steps: Step[] }
  | { status: 'solved'; grid: Grid }
  | { status: 'unsolvable'; contradiction: Contradiction }
  | { status: 'multiple'; grids: Grid[] }
  | { status: 'unknown' }
);

/** The candidates after a step. To enter a chain, apply `{ place: [step.assume], remove: [] }`. */
export function applyStep(
  candidates: Candidates,
  { place, remove }: Pick<Step, 'place' | 'remove'>,
): Candidates {
  const after = candidates.map((row) => [...row]);
  for (const { row, col, value } of place)
    after[row][col] = after[row][col].filter((other) => other === value);
  for (const { row, col, value } of remove)
    after[row][col] = after[row][col].filter((other) => other !== value);
  return after;
}
