// What is printed on a worksheet beside the rules, and what its pages are called.
import { listInWords } from './names.ts';

/** The words that a user may replace one by one. The rules add their own. */
export const SHEET_WORDS = {
  name: 'Name',
  date: 'Date',
  sheet: 'Sheet',
  answers: 'Answers',
  page: 'page',
  number: 'No.',
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
  expert: 'expert',
  extreme: 'extreme',
} as const;

export type Unanswered = 'multiple' | 'unsolvable' | 'unknown';

export const NO_ANSWER: Readonly<Record<Unanswered, string>> = {
  multiple: 'has more than one solution',
  unsolvable: 'has no solution',
  unknown: 'could not be checked in the time allowed',
};

/** `index` counts from 0 on the sheet, whose label is '' if all get the same. */
export interface ExercisePlace {
  sheet: string;
  index: number;
}

/** "puzzle 3", "puzzle 3 (Ana)". */
export function exerciseName({ sheet, index }: ExercisePlace): string {
  return `puzzle ${index + 1}${sheet && ` (${sheet})`}`;
}

export function noAnswerNote(status: Unanswered): string {
  return `No answer: this puzzle ${NO_ANSWER[status]}.`;
}

/** A pictured row of buildings, by their heights from the clue inward. */
export interface StreetFacts {
  clue: number;
  seen: number[];
  hidden: number[];
}

export function asHidden(hidden: readonly number[]): string {
  return `as the ${listInWords(hidden.map(String))} ${hidden.length === 1 ? 'is' : 'are'} hidden`;
}

export function tellCount({ clue, seen, hidden }: StreetFacts): string {
  return `you see ${clue} buildings (the ${listInWords(seen.map(String))}), ${asHidden(hidden)}`;
}

/** For a kind of clue that has no example of its own. `finding` is from the rule's prose. */
export function tellFinding({ hidden }: StreetFacts, finding: string): string {
  return `the clue ${finding}, ${asHidden(hidden)}`;
}

export const FINISHED_GRID: string = 'a finished 4×4 grid';

export function tellExamples(remarks: readonly string[]): string[] {
  const distinct = [...new Set(remarks)];
  return distinct.map((remark, at) => `Example${distinct.length > 1 ? ` ${at + 1}` : ''}: ${remark}.`);
}

export const WORKED_SOLUTION: string = 'Worked solution';

export const KEY_MOVE: string = 'Key move';

const LEGEND = {
  coordinates: 'r1c2 is row 1, column 2.',
  letters: 'Letters name the cells in each picture.',
  clues: 'A black arrowhead marks the clue to look from.',
  seen: 'Grey towers are seen.',
  pencilMarks: 'Small numbers are what a cell may still hold.',
  cases: 'A small row of towers has a tick if it fits, and a cross if not.',
  links: 'A solid arrow joins two of which at least one is true; a dashed one, two of which at most one is.',
};

/** Tells how to read the pictures of a worked solution, which have these things. */
export function workedLegend(shown: Record<keyof typeof LEGEND, boolean>): string {
  const sentences = Object.entries(LEGEND).flatMap(([key, sentence]) =>
    shown[key as keyof typeof LEGEND] ? sentence : [],
  );
  return ['New answers are ringed.', ...sentences].join(' ');
}

/** What a page holds. Its puzzles count from 1. */
export type PageContents =
  | { kind: 'rules' | 'key'; sheet?: string }
  | { kind: 'puzzles'; sheet: string; first: number; last: number }
  | { kind: 'worked'; sheet?: string; number: number };

function contentsInWords(contents: PageContents): string {
  if (contents.kind === 'worked') return `worked solution of puzzle ${contents.number}`;
  if (contents.kind !== 'puzzles') return contents.kind === 'key' ? 'answers' : 'the rules';
  const { first, last } = contents;
  return last > first ? `puzzles ${first} to ${last}` : `puzzle ${first}`;
}

export function pageDescription(facts: { page: number; pageCount: number; contents: PageContents }): string {
  const { sheet } = facts.contents;
  return `Page ${facts.page} of ${facts.pageCount}: ${sheet ? `${sheet} · ` : ''}${contentsInWords(facts.contents)}`;
}
