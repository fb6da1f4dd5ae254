// General facts that several sentences rest on.

import type { Struck } from '../../../data/facts.ts';
import type { Clue } from '../../../data/puzzle.ts';
import { tooNear } from '../../facts/classic-clues.ts';
import type { Lesson } from '../../wording.ts';
import { capitalized } from '../names.ts';
import { inWords, type Phrases } from './phrases.ts';

export const CLUE_ONE = 'A clue of 1 sees a single building, and the tallest is always seen.';

export function facingLesson(say: Phrases): string {
  return `${capitalized(say.the(say.top))} stands at least as many cells in as a clue says, so opposite clues that add up to ${say.top + 1} leave it one place.`;
}

export function runnerUpLesson(say: Phrases): string {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return `A clue of 2 sees the front building and ${top}, and would see ${next} too if it stood between them.`;
}

/** The bound by distance, shown on its first use: once for the tallest, and once for a lower building. */
export function distanceLessons(clue: Clue, struck: readonly Struck[], say: Phrases): Lesson[] {
  return tooNear(clue, struck, say.setting).map(({ cell, value, most }) => {
    const trial = `with ${say.a(value)} in ${say.cell(cell)}, ${say.clue(clue)} would see`;
    const taller = say.top - value > 1 ? 'the taller ones' : say.the(say.top);
    return value === say.top
      ? {
          topic: 'tallest too near',
          text: `The tallest hides all behind it, so it must not be too near a clue: ${trial} ${most > 1 ? 'at most' : 'only'} ${inWords(most)}.`,
        }
      : {
          topic: 'too near',
          text: `A building can be too tall for its place: ${trial} at most ${inWords(most)}, as only ${taller} can show behind it.`,
        };
  });
}
