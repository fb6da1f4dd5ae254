import type { Layout } from '../../wording.ts';
import { legendsFor } from '../rule-names.ts';

const MOST_CHARACTERS_IN_A_LINE = 160;

export const LAYOUT: Layout = {
  space: '',
  isLong: (text) => text.length > MOST_CHARACTERS_IN_A_LINE,
  legendsFor,
  keyMove: '【決め手】',
  contradiction: '矛盾',
  stop: '。',
};
