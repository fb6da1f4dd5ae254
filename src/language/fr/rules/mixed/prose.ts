import type { Prose } from '../../grammar.ts';
import { counted } from '../../names.ts';

const TELLS = 'le nombre d’immeubles visibles, ou la hauteur du premier, ou les deux';

export default {
  name: 'indices mixtes',
  summary: `Un indice donne ${TELLS}.`,
  clue: {
    tells: TELLS,
    finds: ([seen, first = seen]) =>
      `voit ${counted(seen, 'immeuble')}, et le premier est de hauteur ${first}`,
  },
} satisfies Prose;
