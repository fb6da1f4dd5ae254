import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value) => `voir des hauteurs dont le produit est ${value}`,
    lesson:
      'Décomposez un indice en un produit de hauteurs différentes, dont la plus grande de la grille. Ce sont les immeubles visibles ; un 1 en tête n’y change rien.',
  },
} satisfies RuleReasons;
