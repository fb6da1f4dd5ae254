import type English from '../../../en/rules/sums/errors.ts';
import type { Shape } from '../../../shape.ts';

export default {
  'two-clue-kinds': ({ sums, clueKind }) =>
    `"sums" vaut ${sums}, mais "clueKind" vaut "${clueKind}" : une grille n’a qu’un type d’indices`,
} satisfies Shape<typeof English>;
