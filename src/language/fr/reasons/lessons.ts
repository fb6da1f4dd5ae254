// General facts that several sentences rest on.

import type { Struck } from '../../../data/facts.ts';
import type { Clue } from '../../../data/puzzle.ts';
import { tooNear } from '../../facts/classic-clues.ts';
import type { Lesson } from '../../wording.ts';
import { BUILDING, type Phrases, several } from './phrases.ts';

export const CLUE_ONE = 'Un indice 1 ne voit qu’un immeuble, et le plus haut se voit toujours.';

export function facingLesson(say: Phrases): string {
  return `Pour atteindre ${say.the(say.top)}, il faut avancer d’au moins autant de cases que l’annonce l’indice : deux indices opposés dont la somme est ${say.top + 1} ne lui laissent donc qu’une place.`;
}

export function runnerUpLesson(say: Phrases): string {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return `Un indice 2 voit le premier immeuble et ${top} ; il verrait aussi ${next} si celui-ci se trouvait entre les deux.`;
}

/** The bound by distance, shown on its first use: once for the tallest, and once for a lower building. */
export function distanceLessons(clue: Clue, struck: readonly Struck[], say: Phrases): Lesson[] {
  return tooNear(clue, struck, say.setting).map(({ cell, value, most }) => {
    const sees = most > 1 ? `verrait au plus ${several(most, BUILDING)}` : 'ne verrait qu’un immeuble';
    const trial = `avec ${say.a(value)} en ${say.cell(cell)}, ${say.clue(clue)} ${sees}`;
    const taller = say.top - value > 1 ? 'seuls les plus hauts peuvent' : `seul ${say.the(say.top)} peut`;
    return value === say.top
      ? {
          topic: 'tallest too near',
          text: `Le plus haut immeuble cache tous les suivants et ne doit donc pas être trop près d’un indice : ${trial}.`,
        }
      : {
          topic: 'too near',
          text: `Un immeuble peut être trop haut pour sa place : ${trial}, car ${taller} dépasser derrière lui.`,
        };
  });
}
