export const KILLER_SUDOKU = {
  title: 'Killer Sudoku',
  summary: 'A Sudoku whose dashed cages add up to their number, with no repeats.',
};
