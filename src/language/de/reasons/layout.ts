import type { Layout } from '../../wording.ts';
import { legendsFor } from '../rule-names.ts';

const MOST_WORDS_IN_A_LINE = 70;

export const LAYOUT: Layout = {
  space: ' ',
  isLong: (text) => text.split(' ').length > MOST_WORDS_IN_A_LINE,
  legendsFor,
  keyMove: 'Schlüsselzug.',
  contradiction: 'Widerspruch',
  stop: '.',
};
