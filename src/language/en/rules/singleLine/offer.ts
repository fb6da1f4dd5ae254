export const OFFER = { label: 'Single line', help: 'only the first row is to be filled' };

export const SINGLE_LINE = {
  title: 'Single line',
  summary: 'One clue and one row to fill. The columns below rule heights out.',
};
