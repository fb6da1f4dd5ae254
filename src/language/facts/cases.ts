// The fillings of a line that remain, and the cases in which a candidate fails.
import type { House } from '../../data/house.ts';
import type { Cell, Clue, Mark } from '../../data/puzzle.ts';
import type { Flaw } from './flaws.ts';

/** A value in a cell, found by asking where the height goes or what the place holds. */
export interface Choice extends Mark {
  by: 'height' | 'place';
}

export interface FailedCase {
  choices: Choice[];
  /** What follows within the line, as far as the flaw needs it. */
  forced: Choice[];
  /** Or the whole line, from the left or the top, if that is forced. */
  reading?: number[];
  flaw: Flaw;
}

export interface Candidates {
  cell: Cell;
  values: number[];
}

export interface Refuted extends Candidates {
  cases: FailedCase[];
}

/** `clues` are those that the reason uses. */
export interface LineFacts {
  house: House;
  clues: Clue[];
}

export interface Fillings extends LineFacts {
  /** From the left or the top. */
  fillings: number[][];
  /** The values that the line still lacks. */
  lacking: number[];
}

/** The fillings that have the tallest in one of these places: why there are none, or what they hold. */
export interface Group {
  places: Cell[];
  failure?: FailedCase;
  /** Infinity if they are too many to count. */
  count: number;
  held: Candidates[];
}

/** Why no filling of a line is left: by cases if there are few enough, and otherwise in groups. */
export type DeadLine = LineFacts & ({ cases: FailedCase[] } | { groups: Group[] });

/** Whether a case starts by picking one of the supposed values, which makes it needless to state them. */
export function isSplitAt({ choices: [first] }: FailedCase, { row, col }: Cell): boolean {
  return first?.by === 'place' && first.row === row && first.col === col;
}

/** Whether there is one supposition, to be stated once before its cases. */
export function isSupposedOnce([first, ...others]: readonly Refuted[]): boolean {
  return others.length === 0 && first.cases.length > 1 && !isSplitAt(first.cases[0], first.cell);
}

/** Whether any case fails on a clue, and not just on the rest of its line. */
export function failsOnClue(refuted: readonly Refuted[]): boolean {
  return refuted.some(({ cases }) => cases.some(({ flaw }) => flaw.clue));
}

/** What the first split of some cases goes through. */
export function firstChoices(cases: readonly FailedCase[]): Choice[] {
  const firsts = new Map(
    cases.map(({ choices: [first] }) => [`${first.row} ${first.col} ${first.value}`, first]),
  );
  return [...firsts.values()];
}

/** The flaw, without what the case's reading already shows. */
export function flawToTell({ reading, flaw }: FailedCase): Flaw {
  return reading && flaw.kind === 'wrongTotal' ? { ...flaw, seen: [] } : flaw;
}
