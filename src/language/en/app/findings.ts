// What the Solver page finds out about a puzzle, and what its five tools say.
import type { Cell, Level } from '../../../data/puzzle.ts';
import { capitalized, cellName, counted } from '../names.ts';

const findings = {
  name: 'Findings',
  /** The labels are tabs, which share the width of a phone. */
  tools: {
    hint: { label: 'Hint', purpose: 'The next step from your answers, or your mistake.' },
    steps: { label: 'Steps', purpose: 'A walkthrough to the end, one move at a time.' },
    solution: { label: 'Solution', purpose: 'The finished grid, or two if there are several.' },
    candidates: { label: 'Candidates', purpose: 'What each cell can really hold.' },
    analysis: { label: 'Analysis', purpose: 'Which clues are wrong, missing or spare.' },
  },
  searchLonger: 'Search longer',

  /** Each headline is followed by its detail. */
  verdict: {
    unfinished: 'The drawing is not finished',
    more: (faults: number): string => `And ${faults} more.`,
    blank: 'Copy your puzzle onto the board',
    /** The clues' places are circles. */
    blankDetail: (hasFrame: boolean): string =>
      `Pick ${hasFrame ? 'a circle or ' : ''}a cell, then its number. The arrow keys move too.`,
    checking: 'Checking…',
    unique: 'Exactly one solution',
    uniqueDetail: (level?: Level): string => `The puzzle is sound.${level ? ` Its level is ${level}.` : ''}`,
    unsolvable: 'No solution',
    unsolvableDetail: 'A number may be mistyped, or the variant may be another.',
    /** `count` is a number, with its separators. */
    multiple: (count: string, isExact: boolean): string =>
      `Several solutions: ${isExact ? 'exactly' : 'at least'} ${count}`,
    multipleDetail: 'Some clues or givens are still missing.',
    unknown: 'No answer yet',
    unknownDetail: (seconds: number): string => `The search stopped after ${seconds} seconds.`,
  },

  answers: {
    solved: 'Solved: your answers meet every rule.',
    fitNone: 'Your answers fit none of these solutions.',
    fitOne: 'With your answers only one solution is left. Were they printed in the puzzle?',
    makeGivens: 'Treat my answers as givens',
    /** A mistake is in so many answers, in notes, or in both. */
    erase(answers: number, inNotes: boolean): string {
      const marked = [answers > 0 && (answers === 1 ? 'answer' : 'answers'), inNotes && 'notes'];
      return `Erase the marked ${marked.filter(Boolean).join(' and ')}`;
    },
  },

  /** For a setter: the generator adds clues and givens to a draft that has several solutions. */
  completion: {
    start: 'Complete it',
    purpose: 'Keeps yours, and adds what makes it unique.',
    working: 'Looking for a grid to suit…',
    choices: 'How to complete it',
    level: 'Level',
    anyLevel: 'Any',
    symmetry: 'Symmetry',
    symmetries: {
      none: 'None',
      'half-turn': 'Half turn',
      'quarter-turn': 'Quarter turn',
      mirror: 'Left and right',
      diagonal: 'Diagonal',
    },
    onlyClues: 'Add only clues, no givens',
    /** One of the numbers may be 0. */
    added(clues: number, givens: number): string {
      const parts = [clues > 0 && counted(clues, 'clue'), givens > 0 && counted(givens, 'given')];
      return `Completed with ${parts.filter(Boolean).join(' and ')}.`;
    },
  },

  hint: {
    working: 'Looking for the easiest step…',
    depth: 'Tell me',
    depths: { where: 'Where to look', idea: 'The idea', proof: 'Everything' },
    fillIn: (cell: Cell): string => `Fill in ${cellName(cell)}`,
    fillInUnnamed: 'Fill in what follows',
    none: {
      solved: 'Every cell is filled in, so there is nothing left to hint at.',
      multiple:
        'With several solutions, a hint could only be a guess. “Steps” shows what follows in any case.',
      unsolvable: 'A puzzle with no solution has no next step. “Analysis” finds the number that is wrong.',
      unknown: 'No hint was found in time.',
    },
  },

  steps: {
    workingOnSteps: 'Working out the steps…',
    workingOnMoves: 'Working out the moves…',
    telling: 'Walk me through it',
    tellings: { own: 'From my answers', start: 'From the start', steps: 'Every step' },
    slider: 'Place in the explanation',
    keyMove: 'Key move',
    outline: (keyMoves: number): string =>
      keyMoves > 0 ? `All moves, of which ${counted(keyMoves, 'is', 'are')} key` : 'All moves',
    /** Follows the contradiction. */
    noSolution: 'So there is no solution.',
    endings: {
      solved: 'That decides every cell: this is the solution.',
      multiple: 'The simple steps end here. With several solutions, no reasoning can decide every cell.',
      unsolvable: 'The simple steps end here, before the contradiction shows. “Analysis” finds it.',
      unknown: 'Time ran out before the next step was found.',
    },
  },

  solution: {
    working: 'Solving…',
    none: 'There is no solution to show.',
    two: (cells: number): string =>
      `Here are two of the solutions. They differ in the ${cells} outlined cells.`,
    which: 'On the board',
    first: 'First',
    second: 'Second',
    only: 'The solution is on the board.',
    some: 'One solution is on the board; there may be more.',
    differs: (cells: number): string => `It differs from your answers in ${counted(cells, 'outlined cell')}.`,
    howToHide: 'Press the button again to hide it.',
  },

  candidates: {
    working: 'Trying every candidate…',
    incomplete: 'Each candidate shown occurs in some solution, but time ran out, so others may be missing.',
    none: 'With no solution, no cell has a candidate.',
    meaning: 'Each cell shows what it holds in at least one solution.',
    open: (cells: number): string => `${counted(cells, 'cell is', 'cells are')} not yet pinned down.`,
    settled: 'Every cell is pinned down.',
  },

  analysis: {
    working: 'Analysing…',
    waiting: 'The analysis needs the search above to finish first.',
    headings: {
      repairs: 'How to mend it',
      conflict: 'Where it goes wrong',
      additions: 'How to make it unique',
      redundant: 'What it can spare',
    },
    /** Buttons, from the details of the library's analysis: a repair, and the name of a clue or a given. */
    repair: (detail: string): string => capitalized(detail),
    remove: (detail: string): string => `Remove ${detail}`,
    add: 'Add to the puzzle',
  },
};

export default findings;
