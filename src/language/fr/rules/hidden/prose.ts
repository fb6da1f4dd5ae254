import type { Prose } from '../../grammar.ts';

export default {
  name: 'premier caché',
  summary: 'Un indice donne la hauteur du premier immeuble caché par un plus haut.',
  clue: {
    tells: 'la hauteur du premier immeuble caché',
    finds: ([height]) =>
      height ? `a un premier immeuble caché de hauteur ${height}` : 'n’a aucun immeuble caché',
  },
} satisfies Prose;
