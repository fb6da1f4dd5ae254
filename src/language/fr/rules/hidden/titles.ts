export default {
  'first-hidden-front': 'Devant le premier caché',
  'first-hidden-rise': 'Montée vers le premier caché',
};
