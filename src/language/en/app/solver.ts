// The Solver page: setting a puzzle up, typing it in and taking it away. What its tools say is in findings.ts.

import { counted } from '../names.ts';
import { RULE_PARTS } from '../rules/web.generated.ts';

export interface DraftFacts {
  size: number;
  /** Its name. */
  variant: string;
  clues: number;
  givens: number;
  answers: number;
}

/** What a place on the board takes. `rule` is a title, and `lowest` and `tallest` are symbols. */
export type Expected =
  | { kind: 'clue'; size: number; most: number }
  | { kind: 'cell'; size: number; lowest: string; tallest: string; hasParks: boolean }
  | { kind: 'number'; least: number; most: number }
  | { kind: 'nothing'; rule: string };

function expectation(expected: Expected): string {
  switch (expected.kind) {
    case 'clue':
      return `in this ${expected.size}×${expected.size}, clues run from 1 to ${expected.most}`;
    case 'cell': {
      const { size, lowest, tallest, hasParks } = expected;
      return `in this ${size}×${size}, cells hold ${lowest} to ${tallest}${hasParks ? ', or x for a park' : ''}`;
    }
    case 'number':
      return `the numbers run from ${expected.least} to ${expected.most}`;
    case 'nothing':
      return `“${expected.rule}” takes no numbers`;
  }
}

const solver = {
  heading: 'Solve your own puzzle',
  invitation: 'Stuck, or checking a draft? Type it in below.',
  /** Follows the warning that storage is full or blocked. */
  howToKeep: 'Export or Share keeps it.',

  setup: {
    name: 'Set-up',
    /** The variant in which any rules can be switched on, and its name with none. */
    combined: 'Combined',
    bareGrid: 'Grid',
    /** No boxes, or no parks. */
    none: 'None',
    hasFrame: 'Clues around the edge',
    setAside: (count: number): string =>
      count === 1
        ? '1 entry does not fit this size and variant. It is kept for when you change back.'
        : `${count} entries do not fit this size and variant. They are kept for when you change back.`,
    draft({ size, variant, clues, givens, answers }: DraftFacts): string {
      const counts = Object.entries({ clue: clues, given: givens, answer: answers });
      const held = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
      return [`${size}×${size} ${variant}`, ...held].join(', ');
    },
  },

  pasting: {
    box: 'Paste or drop a puzzle',
    placeholder: 'Or paste or drop a puzzle here',
    openFile: 'Open a file',
    empty: 'Empty the box',
    anyFormat: 'Whatever fits',
    noOrder: 'Not a clue list',
    whichPuzzle: 'Which puzzle',
    take: 'Put it on the board',
    tooLarge: (file: string, megabytes: number): string =>
      `“${file}” is larger than the limit of ${megabytes} MB.`,
    unreadable: (file: string): string => `“${file}” could not be read as a file.`,
    replaced: {
      pasted: 'The pasted puzzle took the place of your draft.',
      typed: 'The typed puzzle took the place of your draft.',
      linked: 'The linked puzzle took the place of your draft.',
      opened: 'The opened puzzle took the place of your draft.',
    },
  },

  editor: {
    name: 'Your puzzle',
    /** Above the choice of the next three, and of the rules that are drawn. */
    typing: 'I am typing',
    cluesAndGivens: 'Clues and givens',
    givens: 'Givens',
    answers: 'My answers',
    clear: { board: 'Clear the board', answers: 'Clear my answers', drawing: 'Clear this drawing' },
    cleared: {
      board: 'The board was cleared.',
      answers: 'Your answers were cleared.',
      drawing: 'The drawing was cleared.',
    },
    /** For a drawing tool that can drag, tap or both. */
    keys({ drags, taps }: { drags: boolean; taps: boolean }): string {
      const keys = [drags && 'Shift with an arrow drags', taps && 'Space taps'];
      return `On a keyboard, ${keys.filter(Boolean).join(', and ')}.`;
    },
  },

  /** Why a key did nothing. */
  refusals: {
    misfit: (key: string, expected: Expected): string =>
      `“${key}” does not fit here: ${expectation(expected)}.`,
    tooLarge: (digits: string, expected: Expected): string =>
      `${digits} is too large: ${expectation(expected)}.`,
    oneClue: 'This variant has one clue, left of row 1.',
    isGiven: 'That cell is a given. To change it, choose “Clues and givens”.',
    oneRow: 'Only row 1 is completed in this variant.',
  },

  rules: RULE_PARTS,

  outlets: {
    play: 'Play it',
    buildSolution: 'Build a solution',
    noneFound: 'None was found.',
    export: 'Export',
    format: 'Format',
    writing: 'Writing…',
    text: 'The puzzle as text',
    isCut: '… (the file has the rest)',
    copy: 'Copy',
    download: 'Download',
  },
};

export default solver;
