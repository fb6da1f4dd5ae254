import type { Prose } from '../../grammar.ts';

export default {
  name: 'parcs',
  summary: `Chaque ligne et chaque colonne compte aussi au moins un terrain non bâti, un parc. Il ne se voit pas et ne cache rien.`,
  inFull(puzzles) {
    const counts = [...new Set(puzzles.map(({ parks }) => parks))];
    const many =
      counts.length > 1
        ? 'le nombre de parcs indiqué pour la grille, et autant de hauteurs en moins'
        : counts[0] === 1
          ? 'un parc'
          : `${counts[0]} parcs`;
    return `Chaque ligne et chaque colonne compte aussi ${many}. Un parc ne se voit pas et ne cache rien : marquez-le d’une croix.`;
  },
  label: 'Parcs par ligne',
} satisfies Prose;
