export default {
  'first-hidden-front': 'In front of the first hidden',
  'first-hidden-rise': 'Rising to the first hidden',
};
