export const OFFER = { label: 'Parks in each row', help: 'empty lots in each row and column' };

export const EXPECTED = 'It must be a whole number from 0 up.';
