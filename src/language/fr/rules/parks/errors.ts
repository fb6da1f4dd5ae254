import type English from '../../../en/rules/parks/errors.ts';
import type { Shape } from '../../../shape.ts';
import { square } from '../../errors/phrases.ts';
import { quoted } from '../../names.ts';

export default {
  'parks-range': ({ found, size }) =>
    `le nombre de parcs est ${quoted(found)}, mais ${square(size)} peut en avoir de 0 à ${size - 1}`,
} satisfies Shape<typeof English>;
