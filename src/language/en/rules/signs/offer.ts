export const FUTOSHIKI = {
  title: 'Futoshiki',
  summary: 'No clues around the edge: each sign points at the lower number.',
};
