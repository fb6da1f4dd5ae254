// What a screen reader says of a board.

import type English from '../../en/app/board.ts';
import type { LotFacts } from '../../en/app/board.ts';
import type { Shape } from '../../shape.ts';
import { cluePlace } from '../names.ts';

const STATES = { met: 'erfüllt', broken: 'verletzt' };

function contents({ value, isGiven, candidates }: LotFacts): string {
  if (value !== undefined) return isGiven ? `Vorgabe ${value}` : value;
  return candidates.length > 0 ? `Kandidaten ${candidates.join(' ')}` : 'leer';
}

export default {
  name: (size) => `Rätsel, ${size} mal ${size}`,
  park: 'Park',
  lot({ row, col }, lot) {
    const remarks = [
      lot.isWrong && (lot.missing ? `${lot.missing} zu Unrecht gestrichen` : 'falsch'),
      lot.isSeen && 'sichtbar',
      lot.isRepeated && 'doppelt',
      lot.isBreach && 'verletzt seine Markierung',
      lot.assumed && `Annahme ${lot.assumed}`,
      lot.placed ? `muss ${lot.placed} sein` : lot.removed && `ausgeschlossen: ${lot.removed.join(' ')}`,
    ];
    return `Zeile ${row + 1}, Spalte ${col + 1}: ${[contents(lot), ...remarks].filter(Boolean).join(', ')}`;
  },
  clue: ({ side, index, value, state }) =>
    `Randzahl ${cluePlace(side, index)}: ${value || 'keine'}${state ? `, ${STATES[state]}` : ''}`,
} satisfies Shape<typeof English>;
