import { LEVELS } from '../data/puzzle.ts';
import type { Exercise, Sheet } from './exercise.ts';
import { assertPuzzleCount, type Settings } from './options.ts';

/** Puzzles without a level come last. */
function byDifficulty(a: Exercise, b: Exercise): number {
  const rank = ({ level }: Exercise): number => (level ? LEVELS.indexOf(level) : LEVELS.length);
  return rank(a) - rank(b) || (a.score ?? 0) - (b.score ?? 0);
}

/** Deals like cards, one to each pupil in turn, so that a rising run gives all of them the same climb. */
export function dealOut(exercises: readonly Exercise[], settings: Settings): Sheet[] {
  assertPuzzleCount(exercises.length, settings.pupils.length);
  const { pupils, words, rising } = settings;
  const deck = rising ? exercises.toSorted(byDifficulty) : [...exercises];
  if (pupils.length === 0) return [{ label: '', name: '', exercises: deck }];
  return pupils.map((name, pupil) => ({
    label: name || `${words.sheet} ${pupil + 1}`,
    name,
    exercises: deck.filter((_, at) => at % pupils.length === pupil),
  }));
}
