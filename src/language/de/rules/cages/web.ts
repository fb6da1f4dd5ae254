import type English from '../../../en/rules/cages/web.ts';
import type { Shape } from '../../../shape.ts';
import { cellName, listInWords } from '../../names.ts';

const MOST_NAMED = 3;

export default {
  help: 'Ziehe über die Felder eines Käfigs und gib dann seine Summe ein. Ziehe aus einem Käfig heraus, um ihn zu vergrößern. „Löschen“ entfernt erst die Summe, dann den Käfig.',
  withoutSum(cages) {
    const names = cages.map(cellName);
    if (names.length === 1) return `Der Käfig bei ${names[0]} hat noch keine Summe.`;
    const which =
      names.length > MOST_NAMED ? `${names.length} Käfige` : `Die Käfige bei ${listInWords(names)}`;
    return `${which} haben noch keine Summe.`;
  },
} satisfies Shape<typeof English>;
