// What every page shares: the masthead, dialogs, failures, and the words that several pages use.
import type { Level } from '../../../data/puzzle.ts';
import { capitalized } from '../names.ts';

const shell = {
  name: 'Skyscrapers',
  /** For search engines. */
  description: 'Play Skyscrapers with hints that teach, solve your own puzzles and print worksheets.',
  /** The four share one line of a phone with the language switch. */
  pages: { play: 'Play', solver: 'Solver', sudoku: 'Sudoku', print: 'Print' },
  /** The window's title. `page` is one of `pages`. */
  title: (page: string): string => `${page} · Skyscrapers`,
  navigation: 'Pages',
  language: 'Language',

  /** Whole sentences, one after the other. */
  paragraph: (sentences: readonly string[]): string => sentences.join(' '),
  /** Short items with no "and" before the last. */
  series: (items: readonly string[]): string => items.join(', '),
  /** An error or a warning of the library as a sentence. One that opens with a cell's name keeps its case. */
  sentence(message: string): string {
    const opening = /^r\d+c\d/.test(message) ? message : capitalized(message);
    return /[.?!]$/.test(opening) ? opening : `${opening}.`;
  },
  /** Which step, page or puzzle this is. */
  place: (number: number, count: number): string => `${number} of ${count}`,
  /** On their own, as on a button. */
  levels: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    expert: 'Expert',
    extreme: 'Extreme',
  } satisfies Record<Level, string>,

  close: 'Close',
  cancel: 'Cancel',
  undo: 'Undo',
  redo: 'Redo',
  erase: 'Erase',
  hint: 'Hint',
  /** Carries out a hint. */
  apply: 'Apply',
  solution: 'Solution',
  cityView: '3D view',
  share: 'Share',
  keypad: 'Keypad',
  size: 'Size',
  variant: 'Variant',

  crashed: 'Something went wrong',
  reload: 'Reload',
  fetchFailed:
    'A part of the app could not be fetched. Check the connection and reload the page: your work is kept.',
  understood: 'Understood',
};

export default shell;
