// What every page shares.
import type English from '../../en/app/shell.ts';
import type { Shape } from '../../shape.ts';
import { capitalized } from '../names.ts';

export default {
  name: 'Hochhäuser',
  description: 'Spiele Hochhäuser mit Tipps zum Lernen, löse eigene Rätsel und drucke Arbeitsblätter.',
  pages: { play: 'Spielen', solver: 'Löser', sudoku: 'Sudoku', print: 'Drucken' },
  title: (page) => `${page} · Hochhäuser`,
  navigation: 'Seiten',
  language: 'Sprache',

  paragraph: (sentences) => sentences.join(' '),
  series: (items) => items.join(', '),
  sentence: (message) => capitalized(/[.?!]$/.test(message) ? message : `${message}.`),
  place: (number, count) => `${number} von ${count}`,
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', expert: 'Sehr schwer', extreme: 'Extrem' },

  close: 'Schließen',
  cancel: 'Abbrechen',
  undo: 'Zurück',
  redo: 'Vor',
  erase: 'Löschen',
  hint: 'Tipp',
  apply: 'Anwenden',
  solution: 'Lösung',
  cityView: '3D',
  share: 'Teilen',
  keypad: 'Tastenfeld',
  size: 'Größe',
  variant: 'Variante',

  crashed: 'Etwas ist schiefgegangen',
  reload: 'Neu laden',
  fetchFailed:
    'Ein Teil der App konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu: Dein Stand bleibt erhalten.',
  understood: 'Verstanden',
} satisfies Shape<typeof English>;
