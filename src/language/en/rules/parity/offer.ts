export const OFFER = { label: 'Odd and even', help: 'some cells are marked as odd or even' };

export const PARITY = {
  title: 'Odd and even',
  summary: 'A circle holds an odd height, and a grey square an even one.',
};

export const ODD_EVEN_SUDOKU = {
  title: 'Odd-even Sudoku',
  summary: 'A Sudoku in which a circle is odd, and a grey square even.',
};
