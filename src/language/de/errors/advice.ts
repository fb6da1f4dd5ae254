// The reader's sentences that advise an option, which each front end names in its own way.
import type { readingWords as english, OptionNames } from '../../en/errors/reading.ts';
import type { Shape } from '../../shape.ts';
import { cellName, listInWords } from '../names.ts';
import { quoted } from '../quoted.ts';
import { grid, rows, square } from './phrases.ts';

export const ORDER_NAMES = {
  clockwise: 'im Uhrzeigersinn',
  tblr: 'in der Reihenfolge tblr',
  trbl: 'in der Reihenfolge trbl',
};

type Order = keyof typeof ORDER_NAMES;

const SIDES: Record<Order, string> = {
  clockwise: 'oben, rechts, dann unten und links umgekehrt',
  tblr: 'oben, unten, links, rechts',
  trbl: 'oben, rechts, unten, links, keine umgekehrt',
};
const SOLUTIONS = { unique: 'genau eine', multiple: 'mehrere', unknown: 'vielleicht eine' };

const inOrder = (order: Order): string => `${ORDER_NAMES[order]} (${SIDES[order]})`;

/** The names of the options follow "nutze". */
export function readingWords(option: OptionNames): Shape<ReturnType<typeof english>> {
  return {
    'order-assumed': ({ order, maybeSudoku }) => {
      const others = (Object.keys(SIDES) as Order[]).filter((other) => other !== order);
      const sudoku = maybeSudoku ? `, für ein 4×4-Sudoku ${option.format('sudoku')}` : '';
      return `als Randzahlenliste ${inOrder(order)} gelesen; nutze sonst ${listInWords(others.map(option.order), 'oder')}${sudoku}`;
    },
    'better-order': (facts) => {
      const here = facts.has === 'unsolvable' ? 'keine Lösung' : 'mehrere Lösungen';
      const better = facts.better.map(
        ({ order, status }) => `${inOrder(order)} hat sie ${SOLUTIONS[status]}: Nutze ${option.order(order)}`,
      );
      return `${ORDER_NAMES[facts.order]} hat die Liste ${here}, doch ${better.join('; und ')}`;
    },
    'not-square': ({ height, width, title }) =>
      [
        `${rows(height)} der Länge ${width} ${height === 1 ? 'ergibt' : 'ergeben'} weder ein Gitter noch einen Rahmen aus Randzahlen, denn beide sind quadratisch`,
        ...(height === 4
          ? [`sind das die vier Seiten, beschrifte sie („oben: …“) oder nutze ${option.order()}`]
          : []),
        ...(title
          ? [`${quoted(title[1])} in Zeile ${title[0]} wurde als Titel gelesen, nicht als Gitterzeile`]
          : []),
      ].join('; '),
    'grid-or-lists': ({ size }) =>
      `${size} Zeilen mit je ${size} Zahlen wurden als ein Gitter gelesen; sind es ${size === 4 ? 'die vier Seiten eines Rätsels' : `${size} Randzahlenlisten`}, nutze ${option.order()}`,
    'frame-or-sudoku': ({ size }) =>
      `als ${grid(size)} mit Randzahlen gelesen, da die Ecken leer sind und nichts größer als ${size} ist; nutze ${option.format('sudoku')} für ein ${square(size + 2)}-Sudoku`,
    'format-mismatch': ({ found, asked }) =>
      `das ist im Format ${found}, doch ${option.format()} verlangt ${asked}`,
    'not-a-height': ({ cell, at }) =>
      `${quoted(cell)} in ${cellName(at)} ist keine Höhe; ist es ein Symbol, nutze ${option.symbols()} und nenne dort alle`,
    'alphabet-assumed': ({ alphabet }) =>
      `mit den Symbolen ${alphabet} gelesen; nutze ${option.symbols()} für andere`,
    'several-alphabets': ({ alphabets }) =>
      `die Felder passen zu mehr als einem Alphabet: Nutze ${listInWords(alphabets.map(option.symbols), 'oder')}`,
  };
}

export function inLine(line: number, text: string): string {
  return `Zeile ${line}: ${text.replace(/^\p{Ll}(?=\p{Ll}* )/u, (initial) => initial.toUpperCase())}`;
}
