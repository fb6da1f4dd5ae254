export const OFFER = {
  label: 'Cages',
  help: 'cages with sums; with boxes and --clues none, a Killer Sudoku',
};

export const CAGES = {
  title: 'Cages',
  summary: 'Clues around the edge, and dashed cages whose heights add up to their number.',
};

export const KILLER_SUDOKU = {
  title: 'Killer Sudoku',
  summary: 'A Sudoku whose dashed cages add up to their number, with no repeats.',
};
