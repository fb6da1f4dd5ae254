import type English from '../../../en/rules/parks/errors.ts';
import type { Shape } from '../../../shape.ts';
import { grid } from '../../errors/phrases.ts';
import { quoted } from '../../quoted.ts';

export default {
  'parks-range': ({ found, size }) =>
    `die Anzahl der Parks ist ${quoted(found)}, im ${grid(size)} geht aber nur 0 bis ${size - 1}`,
} satisfies Shape<typeof English>;
