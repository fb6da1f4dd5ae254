// Steps and the answers made of them. All plain data, so the terminal, the page and the tests read the same.

import type { Cell, Clue, Grid, Level, Mark } from '../data/puzzle.ts';
import type { TechniqueId } from '../data/techniques.ts';
import type { LanguageOptions } from '../language/languages.ts';
import type { SearchOptions } from './budget.ts';

/** A line of sight. */
export interface Sight {
  clue: Clue;
  /** The cells whose buildings the clue is sure to see, nearest first. */
  seen: Cell[];
}

/** One case of a reason, to be drawn as a small row of towers. */
export interface Case {
  /** A row from the left, or a column from the top. */
  cells: Cell[];
  /** For each of those cells: 0 where the case leaves it open, -1 for a park. */
  heights: number[];
  /** It is one of the ways that remain, rather than one that fails. */
  fits: boolean;
}

/** An arrow between candidates. Each end is one candidate, or a group that acts as one. */
export interface Link {
  from: Mark[];
  to: Mark[];
  /** Strong: at least one end is true. Weak: at most one is. */
  isStrong: boolean;
}

/** A reason's picture, where it has one. */
export interface Illustration {
  sights?: Sight[];
  cases?: Case[];
  links?: Link[];
}

/** What to light up on the board. */
export interface Highlight extends Illustration {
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

export interface ExplainOptions extends SearchOptions, LanguageOptions {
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

/** One paragraph of a walkthrough. It rests on the puzzle, the filled cells and what earlier moves noted. */
export interface Move extends Omit<Highlight, 'lineNotes'> {
  /** All that the reader needs for it. Each case is on a line of its own that starts with "- ". */
  text: string;
  /** Where to look, giving nothing away. */
  where: string;
  /** The idea, without its result. */
  idea: string;
  /** The hardest first. */
  techniques: TechniqueId[];
  /** The code of that one, as a step would have it. */
  code: string;
  /** The cells filled in. */
  place: Mark[];
  /** What the reader should note for later: these candidates go. */
  remove: Mark[];
  /** One of the few moves that open the puzzle up. */
  isKey: boolean;
  /** In the plain style: the letters by which the text calls cells, to be drawn in them. */
  letters?: (Cell & { letter: string })[];
}

export interface WalkthroughOptions extends HintOptions {
  /** `plain` is for children: it calls cells by letters, and no move leaves a note for a later one. */
  style?: 'standard' | 'plain';
  /** `placement` stops after the first move that fills a cell, as a hint does. */
  until?: 'end' | 'placement';
}

export type Walkthrough = {
  /** Unless the status is `solved`, these are the moves that hold anyway, as far as they went. */
  moves: Move[];
  /** The givens, the entries and what the moves fill in; 0 is still open. */
  grid: Grid;
} & ({ status: ExplainStatus; contradiction?: Contradiction } | Extract<Hint, { status: 'mistake' }>);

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
