import type English from '../../en/app/finish.ts';
import type { Contest } from '../../en/app/finish.ts';
import type { Shape } from '../../shape.ts';
import { counted, LEVEL_NAMES } from '../names.ts';

const contestName = ({ kind, level }: Contest): string =>
  level ? `${kind}, niveau ${LEVEL_NAMES[level]}` : kind;

export default {
  next: 'Grille suivante',
  again: 'Rejouer',
  wasDaily: 'C’était la grille du jour.',
  wasPractice: 'Un entraînement commence en cours de partie : il ne compte pas pour les records.',
  hadHelp: (times) =>
    `Vous avez eu de l’aide ${times === 1 ? 'une' : times} fois sur cette grille. Seules les parties sans aide comptent pour les records.`,
  isBest: (contest) => `Sans aucune aide, et c’est votre record en ${contestName(contest)}.`,
  isNotBest: (contest, bestTime) =>
    `Sans aucune aide. Votre record en ${contestName(contest)} : ${bestTime}.`,
  total: (count) => `${counted(count, 'grille terminée')} à ce jour.`,
} satisfies Shape<typeof English>;
