import type English from '../../../en/rules/sums/errors.ts';
import type { Shape } from '../../../shape.ts';

export default {
  'two-clue-kinds': ({ sums, clueKind }) =>
    `„sums“ ist ${sums}, „clueKind“ aber „${clueKind}“: Ein Rätsel hat nur eine Art von Randzahlen`,
} satisfies Shape<typeof English>;
