// A few words on each format, for a menu.
import type English from '../en/format-names.ts';
import { merged } from '../merged.ts';
import type { Shape } from '../shape.ts';
import { RULE_PARTS } from './rules/format-names.generated.ts';

export default {
  json: 'JSON, une grille par ligne',
  text: 'La grille dans son cadre d’indices',
  csv: 'Le cadre, pour un tableur',
  sides: 'Côtés nommés (haut : 2 1 2 4)',
  clockwise: 'Liste d’indices, sens horaire (Codewars)',
  tblr: 'Indices : haut, bas, gauche, droite',
  trbl: 'Indices : haut, droite, bas, gauche, sans inversion',
  rush01: 'Arguments de Rush01 : indices, puis chiffres donnés',
  towers: 'Identifiant de partie Towers',
  solo: 'Identifiant de partie Solo',
  ...merged(RULE_PARTS),
  save: 'Sauvegarde de Towers ou de Solo',
  puzzlink: 'Adresse puzz.link',
  pzprv3: 'Fichier puzz.link',
  penpa: 'Lien Penpa+',
  fpuzzles: 'Lien f-puzzles',
  sudokupad: 'Lien SudokuPad',
  puzzlekit: 'Texte puzzlekit',
  sudoku: 'Sudoku sur une seule ligne',
  sdk: 'Sudoku, ligne par ligne',
  sudokuwiki: 'Adresse SudokuWiki',
  dimacs: 'DIMACS CNF, pour solveurs SAT',
} satisfies Shape<typeof English>;
