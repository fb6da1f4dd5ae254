// The 3D view.
import type { Clue } from '../../../data/puzzle.ts';
import type English from '../../en/app/city.ts';
import type { Shape } from '../../shape.ts';
import { cluePlace, counted, listInWords, SIDE_NAMES } from '../names.ts';
import { clueProseOf } from '../rule-names.ts';

const viewer = ({ side, index, value }: Clue): string => `${value} ${cluePlace(side, index)}`;

export default {
  name: 'Stadt',
  picture: 'Die Stadt in 3D. Drehe sie durch Ziehen oder mit den Pfeiltasten; Plus und Minus zoomen.',
  building: 'Die Stadt wird gebaut…',
  whole: 'Ganze Stadt',
  headOn: 'Frontal',
  pins: { seen: 'sichtbar', hidden: 'verdeckt' },
  sides: SIDE_NAMES,
  lookFrom: (clue) => `Blick von der ${viewer(clue)}`,

  isBare: 'Noch ist nichts bebaut: Aus jeder Höhe, die du einträgst, wird ein Haus.',
  chooseClue: 'Wähle eine Randzahl und schau, was sie sieht.',
  hasNoClues: 'Jede Höhe ist ein Haus.',

  seesNothing: (clue) => `Die ${viewer(clue)} sieht noch kein Haus.`,
  sees: (clue, seen, isWhole) =>
    `Die ${viewer(clue)} sieht ${isWhole ? '' : 'bisher '}${counted(seen.length, 'Haus', 'Häuser')}: ${listInWords(seen)}.`,
  finds: (rules, readings, isWhole) =>
    `${isWhole ? '' : 'Bisher gilt: '}Sie ${clueProseOf(rules).finds(readings)}.`,
  hides: (hidden) => `Verdeckt: ${listInWords(hidden)}.`,
  stillEmpty: (lots) => `${counted(lots, 'Feld ist', 'Felder sind')} noch leer.`,
  isMet: 'Die Randzahl stimmt.',
  isBroken: 'Das widerspricht der Randzahl.',
} satisfies Shape<typeof English>;
