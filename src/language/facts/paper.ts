// What the sentences of worksheets and books are about.
import type { Level } from '../../data/puzzle.ts';

/** The single words that a user may replace. */
export type PaperWord =
  | Level
  | 'name'
  | 'date'
  | 'sheet'
  | 'answers'
  | 'page'
  | 'number'
  | 'by'
  | 'contents'
  | 'rules'
  | 'chapter'
  | 'puzzles';

export type Unanswered = 'multiple' | 'unsolvable' | 'unknown';

/** `index` is one less than the printed number. The sheet's label is '' if all get the same. */
export interface ExercisePlace {
  sheet: string;
  index: number;
}

/** A pictured row of buildings, by their heights from the clue inward. */
export interface StreetFacts {
  clue: number;
  seen: number[];
  hidden: number[];
}

/** What the pictures of a worked solution may have. */
export type WorkedFeature = 'coordinates' | 'letters' | 'clues' | 'seen' | 'pencilMarks' | 'cases' | 'links';

/** What a page holds. Its puzzles go by their printed numbers. */
export type PageContents = { sheet?: string } & (
  | { kind: 'rules' | 'key' | 'title' | 'imprint' | 'contents' | 'blank' }
  | { kind: 'chapter'; title: string }
  | { kind: 'puzzles'; first: number; last: number }
  | { kind: 'worked'; number: number }
);

export interface PageFacts {
  page: number;
  pageCount: number;
  contents: PageContents;
}
