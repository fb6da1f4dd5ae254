// The game's page, as it first loads. A `time` is a clock's reading, such as 12:30. Keys such as (H) are the same
// in every language.
import type { Cell, Level } from '../../../data/puzzle.ts';
import { capitalized, cellName, counted, quoted } from '../names.ts';

export interface MistakeFacts {
  /** How many answers are wrong, and how many other cells have lost their right candidate. */
  wrong: number;
  deleted: number;
  /** None if there are too many to name. */
  cells: readonly Cell[];
}

const game = {
  heading: 'Play Skyscrapers',

  /** The first three, with the shell's `hint`, `solution` and `cityView`, share the width of a phone. */
  toolbar: {
    menu: 'Menu',
    newGame: 'New game',
    check: 'Check',
    hintTip: 'Show the next step; again to apply it (H)',
    checkTip: 'Show errors; again to clear them (C)',
    numberSign: 'No.',
    number: 'Puzzle number',
    numberTip: 'Type a number and press Enter',
    /** Under the name of the puzzle's kind. It has a `time` if it was solved before. */
    standing: ({ level, score, time }: { level?: Level; score?: number; time?: string }): string =>
      [level && capitalized(level), `Score ${score ?? '–'}`, time && `done in ${time}`]
        .filter(Boolean)
        .join(' · '),
    pause: 'Pause',
    pauseTip: 'Pause (P)',
  },
  paused: 'Paused',
  resume: 'Resume',

  /** Four to a row on a phone. */
  keypad: {
    notes: 'Notes',
    nudge: 'Nudge',
    nudgeTip: 'Only where to look; again for the idea (G)',
    digitFirst: 'Digit first',
    digitFirstTip: 'Pick a digit, then the cells to put it in',
    setFlag: 'Set flag',
    setFlagTip: 'A checkpoint to come back to (F)',
    backToFlag: 'Back to flag',
  },

  /** Shown while there is nothing else to say. */
  primer: {
    keypad: 'Choose a cell, then its height.',
    mouse: [
      { gesture: 'Click', effect: 'deletes a candidate' },
      { gesture: 'Right click', effect: 'makes it the answer' },
      { gesture: 'Middle or Shift click', effect: 'brings it back' },
    ],
    finger: [
      { gesture: 'Tap', effect: 'deletes a candidate' },
      { gesture: 'Tap its place', effect: 'brings it back' },
      { gesture: 'A key', effect: 'answers the cell last tapped' },
    ],
    lesson: 'Learn to play',
    chooser: 'Size and level',
  },

  coach: {
    name: 'Coach',
    /** The second part is in lighter type. */
    solved: (time: string): [headline: string, rest: string] => ['Solved', `in ${time}`],
    revealed: (isUnique: boolean): string =>
      `This is ${isUnique ? 'the' : 'a'} solution. Undo takes you back to your own work.`,
    showIdea: 'Show the idea',
    showProof: 'Show the proof',
    why: 'Why?',
    dismiss: 'Dismiss',
    /** `code` is a step's, such as 2R. */
    applied: (code: string): string => `Applied ${code}.`,
    mistakes({ wrong, deleted, cells }: MistakeFacts): string {
      const parts = [
        wrong > 0 && counted(wrong, 'wrong answer'),
        deleted > 0 && `${counted(deleted, 'cell')} without the right candidate`,
      ];
      const where = cells.length > 0 ? ` (${cells.map(cellName).join(', ')})` : '';
      return `${counted(wrong + deleted, 'error')}${where}: ${parts.filter(Boolean).join(' and ')}.`;
    },
    clearErrors: 'Clear errors',
    cleared: (count: number): string => `Cleared ${counted(count, 'error')}.`,
    noErrors: 'No errors so far.',
    noAnswer: {
      multiple: 'This puzzle has several solutions, so reasoning alone cannot finish it.',
      unsolvable: 'This puzzle has no solution. The Solver page can find the clue at fault.',
      unknown: 'No answer was found in the time allowed.',
    },
    examine: 'Examine this puzzle',
  },

  /** Replies to the player's moves. */
  moves: {
    fullButBroken: 'Every cell is filled, but a rule is broken. Check shows where.',
    noNotesHere: 'That cell has an answer. Erase it to take notes there.',
    noCellChosen: 'Choose a cell first, or switch on “Digit first”.',
    isGiven: 'That cell is part of the puzzle and cannot change.',
    undone: 'Undone.',
    redone: 'Redone.',
    checkpointSet: 'Checkpoint set. Try an idea: “Back to flag” returns here.',
    checkpointRemoved: 'Checkpoint removed.',
    backAtCheckpoint: 'Back at the checkpoint.',
    restarted: 'The board is clear. Undo brings your work back.',
    notesOn: 'Notes on.',
    notesOff: 'Notes off.',
  },

  opening: {
    making: ({ size, level }: { size?: number; level?: Level }): string =>
      `Making a new ${size}×${size} ${level ? `${level} ` : ''}puzzle…`,
    makingPractice: 'Making a practice puzzle…',
    notANumber: (typed: string, most: number): string =>
      `${quoted(typed)} is not a puzzle number: the collection has numbers 1 to ${most}.`,
    firstInLink: (count: number): string => `The link holds ${count} puzzles; this is the first.`,
    /** `reason` is a sentence. */
    badLink: (reason: string): string => `The link could not be opened. ${reason}`,
    damaged: 'The saved game was damaged. Whatever could be read has been kept.',
  },

  keeping: {
    storageFails:
      'This browser’s storage is full or blocked, so your moves will last only until the page closes. To keep them, export them from Progress in the menu.',
    tip: 'A browser may erase your progress while you are away: Safari does after seven days.',
    how: 'How to keep it',
  },
};

export default game;
