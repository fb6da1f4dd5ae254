import type { Prose } from '../../grammar.ts';

export default {
  name: 'ligne unique',
  summary: 'Remplissez seulement la ligne du haut, sans reprendre une hauteur déjà présente dans la colonne.',
  filling: (each) =>
    `Remplissez seulement la ligne du haut, en utilisant une fois ${each}. Aucune case ne doit reprendre une hauteur déjà présente dans sa colonne. Laissez les lignes grisées telles quelles.`,
  cell: (): string => 'à ne pas remplir',
} satisfies Prose;
