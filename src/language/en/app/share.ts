// Passing a puzzle on, from the game and from the Solver page.

const share = {
  fromGame: 'The link opens this puzzle from its start, without your moves.',
  fromSolver: 'The link carries the puzzle itself, without your answers.',
  opensIn: 'It opens in',
  destinations: { game: 'The game', solver: 'This page', embed: 'Your web page' },
  snippet: 'HTML to paste into your page',
  copySnippet: 'Copy HTML',
  /** Of the puzzle, for a link to Penpa+, SudokuPad or f-puzzles. */
  title: 'Title',
  author: 'Author',
  link: 'Link',
  copyLink: 'Copy link',
  send: 'Send…',
  copied: 'Copied.',
  selected: 'It is selected, ready for you to copy.',
};

export default share;
