import type English from '../en/publishing.ts';
import type { Shape } from '../shape.ts';

export default {
  parksInCheck: 'Pour la vérification de la solution, ne saisissez rien dans les parcs.',
} satisfies Shape<typeof English>;
