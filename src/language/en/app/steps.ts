// What stands around a hint or a step, in the game and on the Solver page.
import type { Cell } from '../../../data/puzzle.ts';
import { cellName } from '../names.ts';

const steps = {
  whereToLook: 'Where to look',
  /** The buttons that go through steps, and through the links of one proof. */
  previous: { step: 'Previous step', link: 'Previous link' },
  next: { step: 'Next step', link: 'Next link' },
  legend: (cell: Cell): string => `(${cellName(cell)} is row ${cell.row + 1}, column ${cell.col + 1}.)`,
  /** Above a practice puzzle. `technique` is its title. */
  practice: (technique: string): [before: string, bold: string, after: string] => [
    'Practice: ',
    technique,
    '. The steps before it have been made for you.',
  ],
};

export default steps;
