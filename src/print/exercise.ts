import type { Grid, Level, Puzzle } from '../data/puzzle.ts';
import type { Move } from '../model/step.ts';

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
  /** Its worked solution. */
  moves?: Move[];
}

/** What one pupil gets, or everyone. */
export interface Sheet {
  /** "Sheet 3" or the pupil's name; '' if all get the same. */
  label: string;
  /** To print on the name line. */
  name: string;
  exercises: Exercise[];
}
