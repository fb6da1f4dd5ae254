// Puts the puzzles in order, and shares them among pupils or chapters.
import { LEVELS } from '../data/puzzle.ts';
import { paperWords } from '../language/areas/paper.ts';
import { kindOf } from '../model/describe.ts';
import type { Exercise, Sheet } from './exercise.ts';
import { assertPuzzleCount, chaptersBy, type Settings } from './options.ts';

/** Puzzles without a level come last. */
function rankOf({ level }: Exercise): number {
  return level ? LEVELS.indexOf(level) : LEVELS.length;
}

function byDifficulty(a: Exercise, b: Exercise): number {
  return rankOf(a) - rankOf(b) || (a.score ?? 0) - (b.score ?? 0);
}

/** Pupils who are dealt from this order get the same mix of sizes. */
function byLevelThenSize(a: Exercise, b: Exercise): number {
  return rankOf(a) - rankOf(b) || a.puzzle.size - b.puzzle.size || byDifficulty(a, b);
}

/** In the order in which the keys first come up. */
function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Small before large and easy before hard. Puzzles of one size but other rules do not share a chapter. */
function intoChapters(exercises: readonly Exercise[], settings: Settings): Sheet[] {
  const { size, level } = chaptersBy(settings);
  const kinds = grouped(exercises, ({ puzzle }) => size && JSON.stringify(kindOf(puzzle)));
  let next = settings.firstNumber;
  return kinds
    .sort(([one], [other]) => one.puzzle.size - other.puzzle.size)
    .flatMap((kind) =>
      grouped(kind, (exercise) => level && rankOf(exercise)).sort(([a], [b]) => rankOf(a) - rankOf(b)),
    )
    .map((chapter) => {
      const first = next;
      next += chapter.length;
      return {
        label: '',
        name: '',
        first,
        exercises: settings.rising ? chapter.sort(byDifficulty) : chapter,
      };
    });
}

/** Deals like cards, one to each pupil in turn, so that a rising run gives all of them the same climb. */
export function dealOut(exercises: readonly Exercise[], settings: Settings): Sheet[] {
  assertPuzzleCount(exercises.length, settings.pupils.length);
  if (settings.book) return intoChapters(exercises, settings);
  const { pupils, words, rising, firstNumber: first, lang } = settings;
  const deck = rising
    ? exercises.toSorted(pupils.length > 0 ? byLevelThenSize : byDifficulty)
    : [...exercises];
  if (pupils.length === 0) return [{ label: '', name: '', first, exercises: deck }];
  return pupils.map((name, pupil) => ({
    label: name || paperWords.in(lang).sheet(words.sheet, pupil + 1),
    name,
    first,
    exercises: deck.filter((_, at) => at % pupils.length === pupil),
  }));
}
