import type { Prose } from '../../grammar.ts';

export default {
  name: 'premier caché',
  summary: 'Un indice donne la hauteur du premier immeuble caché par un plus haut.',
  clue: {
    tells: 'la hauteur du premier immeuble caché',
    finds: ([height]) => (height ? `a le ${height} pour premier immeuble caché` : 'n’a aucun immeuble caché'),
  },
} satisfies Prose;
