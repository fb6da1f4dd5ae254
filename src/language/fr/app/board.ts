import type English from '../../en/app/board.ts';
import type { LotFacts } from '../../en/app/board.ts';
import type { Shape } from '../../shape.ts';
import { cluePlace } from '../names.ts';

const STATES = { met: 'respecté', broken: 'non respecté' };

function contents({ value, isGiven, candidates }: LotFacts): string {
  if (value !== undefined) return isGiven ? `${value} donné` : value;
  return candidates.length > 0 ? `candidats ${candidates.join(' ')}` : 'vide';
}

export default {
  name: (size) => `Grille de ${size} sur ${size}`,
  park: 'parc',
  lot({ row, col }, lot) {
    const remarks = [
      lot.isWrong && (lot.missing ? `${lot.missing} éliminé à tort` : 'faux'),
      lot.isSeen && 'visible',
      lot.isRepeated && 'en double',
      lot.isBreach && 'ne respecte pas sa marque',
      lot.assumed && `essai du ${lot.assumed}`,
      lot.placed ? `doit être ${lot.placed}` : lot.removed && `ne peut pas être ${lot.removed.join(' ')}`,
    ];
    return `Ligne ${row + 1}, colonne ${col + 1} : ${[contents(lot), ...remarks].filter(Boolean).join(', ')}`;
  },
  clue: ({ side, index, value, state }) =>
    `Indice ${cluePlace(side, index)} : ${value || 'aucun'}${state ? `, ${STATES[state]}` : ''}`,
} satisfies Shape<typeof English>;
