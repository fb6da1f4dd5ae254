import type { Grid, Level, Puzzle } from '../data/puzzle.ts';
import type { ExercisePlace } from '../language/facts/paper.ts';
import type { Move } from '../model/step.ts';

export interface Credits {
  title?: string;
  author?: string;
}

/** A puzzle with all that is printed about it. */
export interface Exercise extends Credits {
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

/** What one pupil gets, or everyone; in a book, a chapter. */
export interface Sheet {
  /** "Sheet 3" or the pupil's name; '' if all get the same. */
  label: string;
  /** To print on the name line. */
  name: string;
  /** The number that its first puzzle is printed with. */
  first: number;
  exercises: Exercise[];
}

export function placeOn({ label, first }: Sheet, at: number): ExercisePlace {
  return { sheet: label, index: first + at - 1 };
}

export function puzzlesOn(sheets: readonly Sheet[]): Puzzle[] {
  return sheets.flatMap(({ exercises }) => exercises.map(({ puzzle }) => puzzle));
}
