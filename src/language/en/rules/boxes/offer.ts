export const OFFER = { help: 'Boxes of this shape, such as 3x2; with --clues none, a plain Sudoku' };

export const SKYSCRAPER_SUDOKU = {
  title: 'Skyscraper Sudoku',
  summary: 'Clues around the edge, and boxes that hold every height once.',
};

export const SUDOKU = { title: 'Sudoku', summary: 'Rows, columns and boxes, without clues.' };

export const EXPECTED = 'It must be the width and the height, such as 3x2.';
