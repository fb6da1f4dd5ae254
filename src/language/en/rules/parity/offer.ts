export const ODD_EVEN_SUDOKU = {
  title: 'Odd-even Sudoku',
  summary: 'A Sudoku in which a circle is odd, and a grey square even.',
};
