export const OFFER = { label: 'Diagonals', help: 'both diagonals hold every height too' };

export const DIAGONALS = {
  title: 'Diagonals',
  summary: 'The two long diagonals also hold every height once.',
};
