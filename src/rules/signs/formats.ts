import type { FormatsPart } from '../../formats/part.ts';
import { pairSection } from '../../formats/sections.ts';
import { links } from './formats/links.ts';
import { unequal } from './formats/unequal.ts';

const WORDS = 'signs|inequalit(?:y|ies)|futoshiki|unequal';

const part: FormatsPart<'unequal'> = {
  key: 'signs',
  header: ({ signs }) => (signs?.length ? 'signs' : undefined),
  phrases: [
    [/^(?:futoshiki|unequal)\b/, () => ({ kind: 'latin square' })],
    [new RegExp(`^(?:${WORDS})\\b`), () => ({})],
  ],
  mentions: `${WORDS}|greater.than(?= sudoku)`,
  section: pairSection('<>', {
    name: 'signs',
    example: 'r1c1<r1c2',
    read: (pairs) => ({ signs: pairs.map(([from, sign, to]) => (sign === '<' ? [from, to] : [to, from])) }),
    write: ({ signs = [] }) => signs.map(([lower, higher]) => [lower, '<', higher]),
  }),
  formats: [unequal],
  links,
};

export default part;
