import type English from '../../en/app/shell.ts';
import type { Shape } from '../../shape.ts';
import { capitalized } from '../names.ts';

export default {
  name: 'Gratte-ciel',
  description:
    'Jouez aux gratte-ciel avec des aides qui font progresser, résolvez vos propres grilles et imprimez des fiches.',
  pages: { play: 'Jouer', solver: 'Solveur', sudoku: 'Sudoku', print: 'Imprimer' },
  title: (page) => `${page} · Gratte-ciel`,
  navigation: 'Pages',
  language: 'Langue',

  paragraph: (sentences) => sentences.join(' '),
  series: (items) => items.join(', '),
  sentence: (message) => capitalized(/[.?!]$/.test(message) ? message : `${message}.`),
  place: (number, count) => `${number} sur ${count}`,
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile', expert: 'Expert', extreme: 'Extrême' },

  close: 'Fermer',
  cancel: 'Annuler',
  undo: 'Annuler',
  redo: 'Rétablir',
  erase: 'Effacer',
  hint: 'Aide',
  apply: 'Appliquer',
  solution: 'Solution',
  cityView: 'Vue 3D',
  share: 'Partager',
  keypad: 'Pavé numérique',
  size: 'Taille',
  variant: 'Variante',

  crashed: 'Une erreur s’est produite',
  reload: 'Recharger',
  fetchFailed:
    'Une partie de l’application n’a pas pu être chargée. Vérifiez la connexion et rechargez la page : votre travail est conservé.',
  understood: 'Compris',
} satisfies Shape<typeof English>;
