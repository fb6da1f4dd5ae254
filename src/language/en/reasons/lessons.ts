// General facts that several sentences rest on.
import { capitalized } from '../names.ts';
import type { Phrases } from './phrases.ts';

export const CLUE_ONE = 'A clue of 1 sees a single building, and the tallest is always seen.';

export function facingLesson(say: Phrases): string {
  return `${capitalized(say.the(say.top))} stands at least as many cells in as a clue says, so opposite clues that add up to ${say.top + 1} leave it one place.`;
}

export function runnerUpLesson(say: Phrases): string {
  return `Under a 2, ${say.the(say.top - 1)} is first or stands behind ${say.the(say.top)}: anywhere else it would be a third building seen.`;
}

export function distanceLesson(say: Phrases): string {
  const general = 'A tall building too near a clue hides too many';
  if (say.top < 3) return `${general}.`;
  return `${general}: a clue of 3, say, needs two buildings in front of ${say.the(say.top)}, and one in front of ${say.the(say.top - 1)}.`;
}
