// A few words on each format, for a menu.

import type English from '../en/format-names.ts';
import { merged } from '../merged.ts';
import type { Shape } from '../shape.ts';
import { RULE_PARTS } from './rules/format-names.generated.ts';

export default {
  json: 'JSON, ein Rätsel pro Zeile',
  text: 'Das Gitter mit Randzahlen',
  csv: 'Der Rahmen, für Tabellenprogramme',
  sides: 'Beschriftete Seiten (oben: 2 1 2 4)',
  clockwise: 'Randzahlen im Uhrzeigersinn (Codewars)',
  tblr: 'Randzahlen: oben, unten, links, rechts',
  trbl: 'Randzahlen: oben, rechts, unten, links, keine umgekehrt',
  rush01: 'Rush01-Argumente: Randzahlen, dann Vorgaben',
  towers: 'Spiel-ID für Towers',
  solo: 'Spiel-ID für Solo',
  ...merged(RULE_PARTS),
  save: 'Spielstand von Towers oder Solo',
  puzzlink: 'puzz.link-Adresse',
  pzprv3: 'puzz.link-Datei',
  penpa: 'Link für Penpa+',
  fpuzzles: 'Link für f-puzzles',
  sudokupad: 'Link für SudokuPad',
  puzzlekit: 'puzzlekit-Text',
  sudoku: 'Sudoku in einer Zeile',
  sdk: 'Sudoku, Zeile für Zeile',
  sudokuwiki: 'SudokuWiki-Adresse',
  dimacs: 'DIMACS CNF, für SAT-Löser',
} satisfies Shape<typeof English>;
