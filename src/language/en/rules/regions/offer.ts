export const OFFER = {
  label: 'Jigsaw regions',
  help: 'irregular regions that hold every height too; with --clues none, a Jigsaw Sudoku',
};

export const REGIONS = {
  title: 'Regions',
  summary: 'Clues around the edge, and irregular regions that hold every height once.',
};

export const JIGSAW_SUDOKU = {
  title: 'Jigsaw Sudoku',
  summary: 'Rows, columns and irregular regions, without clues.',
};
