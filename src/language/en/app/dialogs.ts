// The game's menu and the dialogs behind it. A `time` is a clock's reading, such as 12:30, and a `kind` is the name of
// a puzzle's kind, such as "6×6 parks".
import type { Level } from '../../../data/puzzle.ts';
import { counted } from '../names.ts';

export interface GameName {
  /** In the collection. */
  number?: number;
  kind: string;
  level?: Level;
}

export interface GameStanding {
  answered: number;
  cells: number;
  time: string;
  /** `other` is a second version of a game, from another device. */
  state: 'open' | 'other' | 'solved' | 'revealed' | 'discarded';
}

function gameName({ number, kind, level }: GameName): string {
  return `${number ? `No. ${number}, ` : ''}${kind}${level ? ` ${level}` : ''}`;
}

const STATES = {
  open: '',
  other: ', another version',
  solved: ', solved',
  revealed: ', ended by Solution',
  discarded: ', discarded',
};

const DIRECTIONS = {
  R: 'along a row from the left',
  L: 'along a row from the right',
  D: 'down a column',
  U: 'up a column',
};

const dialogs = {
  titles: {
    menu: 'Menu',
    why: 'Why?',
    chooser: 'Choose a puzzle',
    collection: 'The collection',
    practice: 'Practise a technique',
    lesson: 'Learn to play',
    progress: 'Progress',
    settings: 'Settings',
    controls: 'Mouse, touch and keys',
    share: 'Share this puzzle',
  },

  /** Two items stand side by side on a phone. */
  menu: {
    play: 'Play',
    chooser: { label: 'Choose puzzle', detail: 'Size, level, variant' },
    /** Until it is done, the date stands in the place of `detail`. */
    daily: { label: 'Daily puzzle', detail: 'Done for today' },
    collection: { label: 'Collection', detail: 'All 3,000, by number' },
    progress: { label: 'Progress', detail: 'Games, times, export' },
    thisGame: 'This game',
    restart: { label: 'Restart', detail: 'Clear the board' },
    fillNotes: { label: 'Fill in notes', detail: 'In every blank cell' },
    share: { label: 'Share', detail: 'A link to this puzzle' },
    settings: { label: 'Settings', detail: 'Mode, aids, theme' },
    learn: 'Learn',
    lesson: { label: 'Lesson', detail: 'The rules in a minute' },
    practice: { label: 'Practice', detail: 'One technique' },
    controls: { label: 'Controls', detail: 'Mouse and keys' },
  },

  why: {
    stale: 'The board has changed since that hint.',
    /** A code such as 2R is the number of a classic rule and a direction. */
    code: (rule: number, direction: 'R' | 'L' | 'D' | 'U'): string =>
      `${rule}${direction} is classic rule ${rule}, read ${DIRECTIONS[direction]}.`,
    where: 'Where',
    idea: 'The idea',
    proof: 'The proof',
  },

  chooser: {
    anySize: 'Any',
    level: 'Level',
    anyLevel: 'Any',
    source: 'Source',
    fromCollection: 'The collection',
    generated: 'Freshly generated',
    addRules: 'Add rules',
    remark: 'New game will deal more like it.',
    start: 'Start',
  },

  collection: {
    done: (done: number, count: number): string => `${done} of ${count} done`,
    doneTile: (number: number, time: string): string => `${number}, done in ${time}`,
    doneTip: (time: string): string => `Done in ${time}`,
  },

  practice:
    'You get a new puzzle, played up to the moment when this technique is the easiest way on. A rare one can take some time to find.',

  times: {
    none: 'Finish a puzzle, and its time will be here.',
    puzzles: 'Puzzles',
    done: 'Done',
    best: 'Best without help',
  },

  games: {
    name: gameName,
    standing: ({ answered, cells, time, state }: GameStanding): string =>
      `${answered} of ${cells} cells in ${time}${STATES[state]}`,
    unfinished: 'Unfinished games',
    ended: 'Ended games',
    discard: (game: GameName): string => `Discard ${gameName(game)}`,
    discarded: (game: GameName): string => `Discarded ${gameName(game)}.`,
  },

  backup: {
    heading: 'Keeping it, and other devices',
    onlyHere: 'Progress is kept in this browser only.',
    isSafe: 'The browser has agreed not to erase it by itself.',
    isAtRisk:
      'A browser may erase it while you are away, as Safari does after seven days. To keep it, export it now and then, or add this app to the Home Screen and import it there.',
    onlyAdds: 'Importing only adds: it keeps the better time and the further game.',
    export: 'Export',
    import: 'Import',
    tooLarge: (megabytes: number): string => `A progress file is at most ${megabytes} MB.`,
    imported: (games: number, results: number): string =>
      `Imported ${counted(games, 'game')} and ${counted(results, 'result')}.`,
    known: (games: number): string =>
      `${counted(games, 'game was', 'games were')} here already, as far on or further.`,
    diverged: (games: number): string =>
      `${counted(games, 'game')} had gone another way here: both versions are kept, and the further one opens.`,
    damaged: (entries: number): string => `${counted(entries, 'entry', 'entries')} could not be read.`,
    partial: (games: number): string =>
      `In ${counted(games, 'game')} the time or the last moves were damaged, and are lost.`,
    notStored: 'Storage is full or blocked, so keep the file.',
  },

  settings: {
    mode: 'Mode',
    classic: 'Classic',
    keypad: 'Keypad',
    classicRule: 'Every cell starts with all its candidates, and you click them away.',
    keypadRule: 'Cells start blank. Choose one, then enter its height or your notes.',
    tooLargeForClassic: 'A board this large is always played by keypad.',
    tidy: 'Clear notes when a height is placed',
    showRules: 'Mark repeats, broken rules and met clues',
    showClock: 'Show the clock',
    theme: 'Theme',
    themes: { system: 'As the device', light: 'Light', dark: 'Dark' },
  },

  controls: {
    pointer: 'Candidates in classic mode',
    gestures: [
      { gesture: 'Click or tap', effect: 'Deletes the candidate' },
      { gesture: 'Right click', effect: 'Makes it the answer' },
      { gesture: 'Middle click, Shift click or a second tap', effect: 'Brings it back' },
      { gesture: 'Middle click on the wand', effect: 'Explains the hint, as Why? does' },
    ],
    keyboard: 'Keyboard',
    /** As they are printed on a keyboard. */
    caps: {
      shift: 'Shift',
      alt: 'Alt',
      control: 'Ctrl',
      space: 'Space',
      backspace: 'Backspace',
      delete: 'Delete',
    },
    effects: {
      move: 'Move',
      enter: 'Enter a height, or a park',
      note: 'Add or remove a note',
      notes: 'Notes on or off',
      erase: 'Erase',
      hint: 'Hint, and again to apply it',
      nudge: 'Nudge: where, then the idea, then the proof',
      why: 'Why?',
      step: 'Back and on through a proof',
      check: 'Check, and again to clear the errors',
      undo: 'Undo',
      redo: 'Redo',
      flag: 'Set a checkpoint flag, and go back to it',
      pause: 'Pause',
    },
  },
};

export default dialogs;
