// General facts that several sentences rest on.
import type { Struck } from '../../../data/facts.ts';
import type { Clue } from '../../../data/puzzle.ts';
import { tooNear } from '../../facts/classic-clues.ts';
import type { Lesson } from '../../wording.ts';
import { capitalized } from '../names.ts';
import { buildingCount, type Phrases } from './phrases.ts';

export const CLUE_ONE = 'Eine 1 am Rand sieht nur ein einziges Haus, und das höchste ist immer zu sehen.';

export function roomInFront(say: Phrases): string {
  return `Jede Randzahl braucht Platz vor ${say.the(say.top, 'dat')}`;
}

export function facingLesson(say: Phrases): string {
  return `${capitalized(say.the(say.top))} steht bei einer 2 am Rand frühestens im zweiten Feld, bei einer 3 im dritten und so weiter. Ergeben zwei gegenüberliegende Randzahlen zusammen ${say.top + 1}, bleibt also nur ein Platz.`;
}

export function runnerUpLesson(say: Phrases): string {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return `Eine 2 am Rand sieht das vorderste Haus und ${top}; stünde ${next} dazwischen, sähe sie ein Haus zu viel.`;
}

/** The bound by distance, shown on its first use: once for the tallest, and once for a lower building. */
export function distanceLessons(clue: Clue, struck: readonly Struck[], say: Phrases): Lesson[] {
  return tooNear(clue, struck, say.setting).map(({ cell, value, most }) => {
    const trial = `Mit ${say.a(value, 'dat')} in ${say.cell(cell)} sähe ${say.clue(clue)} ${most > 1 ? 'höchstens' : 'nur'} ${buildingCount(most)}`;
    const taller = say.top - value > 1 ? 'wären nur höhere' : `wäre nur ${say.the(say.top)}`;
    return value === say.top
      ? {
          topic: 'tallest too near',
          text: `Das höchste Haus verdeckt alles dahinter, darf also nicht zu nah an einer Randzahl stehen: ${trial}.`,
        }
      : {
          topic: 'too near',
          text: `Ein Haus kann für seinen Platz zu hoch sein: ${trial}, denn dahinter ${taller} zu sehen.`,
        };
  });
}
