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
