import type English from '../en/publishing.ts';
import type { Shape } from '../shape.ts';

export default {
  parksInCheck: 'Lass die Parks für die Lösungsprüfung leer.',
} satisfies Shape<typeof English>;
