import type English from '../../../en/rules/cages/web.ts';
import type { Shape } from '../../../shape.ts';
import { cellName, listInWords } from '../../names.ts';

const MOST_NAMED = 3;

export default {
  help: 'Glissez sur les cases d’une cage, puis tapez sa somme. Glissez hors d’une cage pour l’agrandir. « Effacer » retire la somme, puis la cage.',
  withoutSum(cages) {
    const names = cages.map(cellName);
    if (names.length === 1) return `La cage en ${names[0]} n’a pas encore de somme.`;
    const which = names.length > MOST_NAMED ? `${names.length} cages` : `Les cages en ${listInWords(names)}`;
    return `${which} n’ont pas encore de somme.`;
  },
} satisfies Shape<typeof English>;
