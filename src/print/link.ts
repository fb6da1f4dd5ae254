import { normalizePuzzle } from '../model/validate.ts';
import type { Exercise } from './exercise.ts';

/** It carries the puzzle itself or its number, never a seed, so it opens the same puzzle in every release. */
export function linkTo(baseUrl: string, { puzzle, number }: Exercise): string {
  const text = number === undefined ? JSON.stringify(normalizePuzzle(puzzle)) : String(number);
  return `${baseUrl}${baseUrl.includes('?') ? '&' : '?'}puzzle=${encodeURIComponent(text)}`;
}
