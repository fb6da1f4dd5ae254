import { numberedName } from '../../grammar.ts';
import type { Prose } from '../../prose.ts';

export default {
  name: 'Blöcke',
  summary: 'Jeder fett umrandete Block enthält dasselbe wie eine Zeile.',
  genre: (_, isClued) => (isClued ? 'Hochhaus-Sudoku' : 'Sudoku'),
  house: {
    kind: 'box',
    noun: { gender: 'm', one: 'Block', many: 'Blöcke' },
    name: ({ index }) => numberedName('Block', index),
    every: 'jedem fett umrandeten Block',
    legend: { mention: /\bBlock \d/, text: 'Die Blöcke sind in Leserichtung nummeriert.' },
  },
  kinds: {
    'skyscraper-sudoku': {
      title: 'Hochhaus-Sudoku',
      summary: 'Zahlen am Rand und Blöcke, in denen jede Höhe einmal vorkommt.',
    },
    sudoku: { title: 'Sudoku', summary: 'Zeilen, Spalten und Blöcke, ohne Randzahlen.' },
  },
  cell: (index: number): string => `Block ${index + 1}`,
} satisfies Prose;
