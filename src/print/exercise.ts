import type { Grid, Level, Mark, Puzzle } from '../data/puzzle.ts';

/** One numbered step of a worked solution. */
export interface WorkedStep {
  /** The reason, and under it any steps of a proof by contradiction, each with how deep it is nested. */
  paragraphs: { text: string; depth: number }[];
  /** The cells that the step decides, and the candidates that it crosses out. */
  place: Mark[];
  remove: Mark[];
}

/** A puzzle with all that is printed about it. */
export interface Exercise {
  puzzle: Puzzle;
  /** Its number in the collection. */
  number?: number;
  status: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
  /** Only when it is the only one. */
  solution?: Grid;
  level?: Level;
  score?: number;
  /** The address that opens it in the app. */
  link?: string;
  steps?: WorkedStep[];
}

/** What one pupil gets, or everyone. */
export interface Sheet {
  /** "Sheet 3" or the pupil's name; '' if all get the same. */
  label: string;
  /** To print on the name line. */
  name: string;
  exercises: Exercise[];
}
