export default {
  'first-hidden-front': '隠れるビルの手前',
  'first-hidden-rise': '隠れるビルまでの上り',
};
