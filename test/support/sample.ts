// One 4×4 with a single solution, in the forms that tests of the command need.
export const SAMPLE = {
  size: 4,
  top: [3, 1, 2, 2],
  bottom: [2, 3, 1, 2],
  left: [2, 2, 1, 2],
  right: [3, 1, 4, 2],
};
export const CLOCKWISE = '[3,1,2,2,3,1,4,2,2,1,3,2,2,1,2,2]';
export const TBLR = '3 1 2 2 2 3 1 2 2 2 1 2 3 1 4 2';
export const SOLUTION = [
  [1, 4, 3, 2],
  [3, 2, 1, 4],
  [4, 3, 2, 1],
  [2, 1, 4, 3],
];

/** Far too many solutions to count or to list, whatever the engine. */
export const ENDLESS = JSON.stringify({
  size: 10,
  top: [2, 0, 3, 0, 0, 4, 0, 0, 0, 0],
  left: [0, 3, 0, 0, 2, 0, 0, 0, 0, 0],
});

/** Clue 4 at both ends of a row. */
export const CONTRADICTORY = JSON.stringify({ size: 4, left: [4, 0, 0, 0], right: [4, 0, 0, 0] });
