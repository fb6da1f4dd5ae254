export const OFFER = {
  label: 'Mixed information',
  help: 'a clue is the number of buildings seen, or the height of the first',
};

export const MIXED = {
  title: 'Mixed information',
  summary: 'Each clue counts the buildings seen, or is the height of the first, or both.',
};
