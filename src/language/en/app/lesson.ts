// The lesson for a newcomer. Each page asks for something to be done, and then draws its moral.

const lesson = {
  pages: {
    /** The street is 2 3 1 4. */
    seeing: {
      ask: 'Each number is the height of a building. You stand at the left end of this street. Pick every building that you can see.',
      moral: 'You see 3, so the clue at this end is 3. A building hides every lower one behind it.',
    },
    one: {
      ask: 'This clue is 1. Pick two buildings to swap them, until you see only one.',
      moral: 'Next to a 1 always stands the tallest building. That is the best place to start a puzzle.',
    },
    all: {
      ask: 'Now swap buildings until you see all four.',
      moral:
        'Only a staircase shows them all. The larger a clue, the further away the tall buildings must be.',
    },
    grid: {
      ask: 'Every row and every column holds each height exactly once. Which height belongs in the lit cell?',
      moral:
        'Its row has 1 and 4, and its column has 3. Those are all the rules! Whenever you are stuck, ask for a hint.',
    },
  },
  isHidden: (height: number, behind: number): string => `The ${height} is hidden behind the ${behind}.`,
  seesOther: (seen: number, clue: number): string => `You see ${seen} now, and the clue asks for ${clue}.`,
  inRow: (height: number): string => `There is already a ${height} in that row.`,
  inColumn: (height: number): string => `There is already a ${height} in that column.`,
  /** On a building. */
  seen: 'seen',
  hidden: 'hidden',
  example: 'Example',
  skip: 'Skip',
  next: 'Continue',
  play: 'Play an easy puzzle',
};

export default lesson;
