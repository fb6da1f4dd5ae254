// General facts that several sentences rest on.

import type { Struck } from '../../../data/facts.ts';
import type { Clue } from '../../../data/puzzle.ts';
import { tooNear } from '../../facts/classic-clues.ts';
import type { Lesson } from '../../wording.ts';
import type { Phrases } from './phrases.ts';

export const CLUE_ONE = '「1」から見えるビルは1棟だけです。そして、いちばん高いビルは必ず見えます。';

export function facingLesson(say: Phrases): string {
  return `${say.tallest}は、手がかりが「2」なら2マス目から奥、「3」なら3マス目から奥にしか入りません。向かい合う手がかりの和が${say.top + 1}なら、場所は1つに決まります。`;
}

export function runnerUpLesson(say: Phrases): string {
  return `「2」から見えるのは先頭のビルと${say.tallest}です。その間に${say.runnerUp}があると、それも見えてしまいます。`;
}

/** The bound by distance, shown on its first use: once for the tallest, and once for a lower building. */
export function distanceLessons(clue: Clue, struck: readonly Struck[], say: Phrases): Lesson[] {
  return tooNear(clue, struck, say.setting).map(({ cell, value, most }) => {
    const trial = `たとえば${say.cell(cell)}が${say.height(value)}だと、`;
    const view = `${say.clue(clue)}からは${most > 1 ? '多くても' : ''}${most}棟しか見えません。`;
    const taller = say.top - value > 1 ? 'それより高いビル' : say.tallest;
    return value === say.top
      ? {
          topic: 'tallest too near',
          text: `いちばん高いビルは奥をすべて隠すので、手がかりに近すぎる場所には置けません。${trial}${view}`,
        }
      : {
          topic: 'too near',
          text: `高いビルは、あまり手前には置けません。${trial}その奥で見えるのは${taller}だけなので、${view}`,
        };
  });
}
