import type { Prose } from '../../grammar.ts';

export default {
  name: 'produits',
  summary: 'Un indice multiplie les hauteurs des immeubles visibles au lieu de les compter.',
  clue: {
    tells: 'le produit des hauteurs des immeubles visibles',
    finds: ([product]) =>
      `voit des hauteurs dont le produit ${product === undefined ? 'dépasse tout indice possible' : `est ${product}`}`,
  },
} satisfies Prose;
