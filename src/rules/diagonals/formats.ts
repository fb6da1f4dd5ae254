import { type FormatsPart, switchedBy } from '../../formats/part.ts';
import { links } from './formats/links.ts';

const RULE = { diagonals: true };
const SUDOKU_X = 'sudoku[ -]?x|x[ _-]sudoku';
const flag = switchedBy(RULE, 'diagonals', 'diagonals?');

const part: FormatsPart = {
  ...flag,
  phrases: [[new RegExp(`^(?:${SUDOKU_X})\\b`), () => ({ kind: 'sudoku', ...RULE })], ...flag.phrases],
  mentions: `${flag.mentions}|${SUDOKU_X}|diag(?:onale[ns]?|onalsudoku)?|対角線`,
  solo: { letter: 'x', fieldCount: 0, smallest: 4, read: () => RULE, write: () => [] },
  puzzlekit: { flag: ['D', RULE] },
  links,
};

export default part;
