import type { Prose } from '../../prose.ts';

const UNSEEN = 'Ein Park ist nie zu sehen und verdeckt nichts.';

export default {
  name: 'Parks',
  summary: `In jeder Zeile und Spalte bleibt mindestens ein Feld als Park unbebaut. ${UNSEEN}`,
  inFull(puzzles) {
    const counts = [...new Set(puzzles.map(({ parks }) => parks))];
    const many =
      counts.length > 1
        ? 'so viele Parks, wie beim Rätsel angegeben, und entsprechend weniger Höhen'
        : counts[0] === 1
          ? 'einen Park'
          : `${counts[0]} Parks`;
    return `Jede Zeile und Spalte enthält außerdem ${many}. Markiere Parks mit einem Kreuz. ${UNSEEN}`;
  },
  label: 'Parks pro Zeile',
} satisfies Prose;
