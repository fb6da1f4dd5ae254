export const JIGSAW_SUDOKU = {
  title: 'Jigsaw Sudoku',
  summary: 'Rows, columns and irregular regions, without clues.',
};
