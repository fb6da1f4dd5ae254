// What the game says once a puzzle is solved.

import type English from '../../en/app/finish.ts';
import type { Contest } from '../../en/app/finish.ts';
import type { Shape } from '../../shape.ts';
import { LEVEL_NAMES } from '../names.ts';

const contestName = ({ kind, level }: Contest): string => (level ? `${kind} (${LEVEL_NAMES[level]})` : kind);

export default {
  next: 'Nächstes Rätsel',
  again: 'Noch einmal',
  wasDaily: 'Das war das Rätsel des Tages.',
  wasPractice: 'Eine Übung beginnt mittendrin und zählt daher nicht für die Bestzeit.',
  hadHelp: (times) =>
    `Du hattest bei diesem Rätsel ${times === 1 ? 'einmal' : `${times}-mal`} Hilfe. Für Bestzeiten zählen nur Spiele ohne Hilfe.`,
  isBest: (contest) => `Ganz ohne Hilfe, und deine neue Bestzeit für ${contestName(contest)}.`,
  isNotBest: (contest, bestTime) =>
    `Ganz ohne Hilfe. Deine Bestzeit für ${contestName(contest)}: ${bestTime}.`,
  total: (count) => `Bisher ${count} Rätsel gelöst.`,
} satisfies Shape<typeof English>;
