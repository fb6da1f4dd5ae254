export default {
  'first-hidden-front': 'Vor dem ersten verdeckten Haus',
  'first-hidden-rise': 'Anstieg zum ersten verdeckten Haus',
};
