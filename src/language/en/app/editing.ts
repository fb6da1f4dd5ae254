// What the Solver and Sudoku pages share: drafts, the keys on the screen and the ways in for a picture.

const editing = {
  earlierDrafts: 'Earlier drafts',
  chooseDraft: 'Choose one to go on with it. What is on the board takes its place in this list.',
  /** Follows a sentence that says what was replaced or cleared. */
  canUndo: 'Undo brings back what was here.',
  storageFails:
    'This browser’s storage is full or blocked, so your puzzle will last only until the page closes.',
  clear: 'Clear',
  moveOn: 'Move on',
  largerCells: 'Larger cells',
  symbols: 'Symbols',
  takePhoto: 'Take a photo',
  choosePicture: 'Choose a picture',
  backToPicture: 'Back to the picture',
  pictureTaken: 'The puzzle in the picture took the place of your draft.',
};

export default editing;
