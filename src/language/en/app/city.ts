// The 3D view.
import type { Clue } from '../../../data/puzzle.ts';
import { cluePlace, counted, listInWords } from '../names.ts';
import { clueProseOf } from '../rule-names.ts';

const viewer = ({ side, index, value }: Clue): string => `${value} ${cluePlace(side, index)}`;

const city = {
  name: 'City',
  picture: 'The city in 3D. Drag it or use the arrow keys to turn it; plus and minus zoom.',
  building: 'Building the city…',
  whole: 'Whole city',
  headOn: 'Head-on',
  /** On a building's roof. */
  pins: { seen: 'seen', hidden: 'hidden' },
  sides: { top: 'top', bottom: 'bottom', left: 'left', right: 'right' },
  lookFrom: (clue: Clue): string => `Look from the ${viewer(clue)}`,

  isBare: 'The lots are still empty: each height that you place becomes a building.',
  chooseClue: 'Choose a clue to see what it sees.',
  hasNoClues: 'Each height is a building.',

  /** What one clue sees, in this order. Buildings go by their symbols, and `isWhole` is false while lots are empty. */
  seesNothing: (clue: Clue): string => `The ${viewer(clue)} sees no building yet.`,
  sees: (clue: Clue, seen: readonly string[], isWhole: boolean): string =>
    `The ${viewer(clue)} sees ${counted(seen.length, 'building')}${isWhole ? '' : ' so far'}: ${listInWords(seen)}.`,
  /** Only where clues do something other than count. `readings` are the clues that the line would meet. */
  finds: (rules: readonly string[], readings: readonly number[], isWhole: boolean): string =>
    `${isWhole ? 'It' : 'So far it'} ${clueProseOf(rules).finds(readings)}.`,
  hides: (hidden: readonly string[]): string =>
    `The ${listInWords(hidden)} ${hidden.length === 1 ? 'is' : 'are'} hidden.`,
  stillEmpty: (lots: number): string => `${counted(lots, 'lot is', 'lots are')} still empty.`,
  isMet: 'The clue is met.',
  isBroken: 'That breaks the clue.',
};

export default city;
