export const OFFER = { label: 'Sums', help: 'a clue is the sum of the heights seen' };

export const SUMS = { title: 'Sums', summary: 'Each clue adds up the heights that it sees.' };
