// New puzzles are kept once they are made, so that a key printed next week fits the sheets printed today.
// Each choice of puzzles has a series of sets: "Make others" starts another, and the earlier ones stay for Undo.
// Every change starts from what is stored, so two tabs add to it and neither wipes the other's.
import type { Draft } from '../../print/examine.ts';
import type { Order } from '../../print/new-puzzles.ts';
import { readStored, writeStored } from '../storage.ts';

/**
 * Of each level, as "hard", or with several sizes as "hard 6", in the order in which they were made. A shorter
 * sheet takes the first of them.
 */
export type PuzzlesByLevel = Partial<Record<string, Pick<Draft, 'puzzle' | 'level' | 'score'>[]>>;

interface PuzzleSet {
  /** Within its series. */
  id: number;
  puzzles: PuzzlesByLevel;
}

interface Series {
  /** From `choiceOf`. */
  choice: string;
  /** The oldest first; never none. */
  sets: PuzzleSet[];
  shown: number;
}

const STORAGE_KEY = 'print-puzzles';
const VERSION = 1;
/** In characters: some two thousand puzzles. The rest of the browser's storage is left to the games. */
const ROOM = 400_000;

/** The choices that call for other puzzles. How many are wanted is not one of them. */
export function choiceOf({ options, rising, sizes, levels }: Order): string {
  const chosen = Object.entries({ ...options, rising, sizes, levels }).filter(([, value]) => value);
  return JSON.stringify(Object.fromEntries(chosen.sort(([one], [other]) => (one < other ? -1 : 1))));
}

function isSeries(stored: unknown): stored is Series {
  const { sets, shown }: Partial<Series> = Object(stored);
  const isSet = (set: PuzzleSet | null): boolean =>
    Boolean(set?.puzzles) && Object.values(Object(set?.puzzles)).every(Array.isArray);
  return Array.isArray(sets) && sets.every(isSet) && typeof shown === 'number' && shown in sets;
}

/** The one that was changed last comes last. */
function allSeries(): Series[] {
  const { series } = Object(readStored(STORAGE_KEY));
  return Array.isArray(series) ? series.filter(isSeries) : [];
}

export function seriesFor(choice: string): Series {
  return (
    allSeries().find((series) => series.choice === choice) ?? {
      choice,
      sets: [{ id: 0, puzzles: {} }],
      shown: 0,
    }
  );
}

/** When the room runs out the oldest go, but never the set on show or the one that Undo brings back. */
function store(series: Series): void {
  const others = allSeries().filter(({ choice }) => choice !== series.choice);
  let excess = JSON.stringify([others, series]).length - ROOM;
  for (; excess > 0 && series.shown > 1; series.shown--) excess -= JSON.stringify(series.sets.shift()).length;
  while (excess > 0 && others.length > 1) excess -= JSON.stringify(others.shift()).length;
  writeStored(STORAGE_KEY, { version: VERSION, series: [...others, series] });
}

function isEmpty({ puzzles }: PuzzleSet): boolean {
  return Object.keys(puzzles).length === 0;
}

/** The set that was on show comes just before the new one, for Undo to find. */
function addSet({ choice, sets, shown }: Series, puzzles: PuzzlesByLevel): void {
  const id = Math.max(...sets.map((set) => set.id)) + 1;
  const earlier = [...sets.toSpliced(shown, 1), sets[shown]].filter((set) => !isEmpty(set));
  store({ choice, sets: [...earlier, { id, puzzles }], shown: earlier.length });
}

export function startSet(choice: string): void {
  addSet(seriesFor(choice), {});
}

export function showSet(choice: string, shown: number): void {
  const series = seriesFor(choice);
  if (shown in series.sets) store({ ...series, shown });
}

export function puzzlesOf(choice: string, id: number): PuzzlesByLevel {
  return seriesFor(choice).sets.find((set) => set.id === id)?.puzzles ?? {};
}

/** Adds to a set that held `before`. If another tab has added to it meanwhile, both are kept. */
export function keepPuzzles(
  choice: string,
  id: number,
  before: PuzzlesByLevel,
  puzzles: PuzzlesByLevel,
): void {
  const series = seriesFor(choice);
  const set = series.sets.find((one) => one.id === id);
  if (set && JSON.stringify(set.puzzles) === JSON.stringify(before)) {
    set.puzzles = puzzles;
    store(series);
  } else addSet(series, puzzles);
}
