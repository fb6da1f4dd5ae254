export const OFFER = { label: 'Parks in each row', help: 'empty lots in each row and column' };

export const PARKS = {
  title: 'Parks',
  summary: 'Each row and column has one park, which is never seen and hides nothing.',
};

export const EXPECTED = 'It must be a whole number from 0 up.';
