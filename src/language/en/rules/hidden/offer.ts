export const OFFER = { label: 'First hidden', help: 'a clue is the height of the nearest hidden building' };

export const HIDDEN = {
  title: 'First hidden',
  summary: 'Each clue is the height of the nearest building that it cannot see.',
};
