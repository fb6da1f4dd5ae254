// What is said when there is no step to give, and after the last one.

const SEVERAL =
  'This puzzle has several solutions, so reasoning alone cannot finish it. Is a clue or a given missing?';

export const ENDINGS = {
  noStep: {
    solved: 'The puzzle is solved.',
    multiple: SEVERAL,
    unsolvable: 'This puzzle has no solution. Was a clue or a given copied wrongly?',
    unknown: 'No hint was found within the limit.',
  },
  solved: 'Solved.',
  unfinished: 'The limit ran out before the explanation was complete.',
  /** It follows a contradiction. */
  refuted: 'So this puzzle has no solution.',
  several: `These steps hold in every solution. ${SEVERAL}`,
};
