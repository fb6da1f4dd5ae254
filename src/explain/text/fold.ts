// Folds the routine steps of an explanation together, so that the ideas stand out.

import { type Mark, PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName, listInWords } from '../../language/en/names.ts';
import type { Contradiction, Step } from '../../model/step.ts';
import { techniqueOf } from '../../model/techniques.ts';

/** One step, or a run of exclusions. */
export interface Passage {
  /** The technique's name. */
  title: string;
  code: string;
  /** Plain text. Each case of a proof by cases is on a line of its own that starts with "- ". */
  text: string;
  /** The steps that it stands for. */
  steps: Step[];
  /** A proof by contradiction goes on with these, and then with `conclusion`. */
  chain?: Passage[];
  conclusion?: string;
}

/** Longer lists of the cells that are crossed out from go unnamed. */
const MAX_SOURCES_NAMED = 4;

function heightOf(puzzle: Puzzle, { value }: Mark): string {
  return value === PARK ? 'a park' : symbolOf(puzzle, value);
}

/** Steps fold together when they have the same routine. */
function routineOf(puzzle: Puzzle, { technique, code }: Step): 'columns' | 'houses' | undefined {
  if (technique !== 'exclusion') return undefined;
  return puzzle.singleLine && code === '0D' ? 'columns' : 'houses';
}

/** The kinds of house that a cell lies in, diagonals aside. */
function houseKinds({ singleLine, box }: Puzzle): string[] {
  return ['row', ...(singleLine ? [] : ['column']), ...(box ? ['box'] : [])];
}

/** "Cross out the 5 of r1c2 from the rest of its row and column." */
function crossingOut(puzzle: Puzzle, steps: readonly Step[]): string {
  if (routineOf(puzzle, steps[0]) === 'columns') {
    return 'In each cell of row 1, cross out the heights that its column already has.';
  }
  const kinds = houseKinds(puzzle);
  if ((puzzle.parks ?? 0) > 1) {
    const house = listInWords(puzzle.diagonals ? [...kinds, 'diagonal'] : kinds, 'or');
    return `Wherever a ${house} has a height, or all its parks, cross that out from its other cells.`;
  }
  const houses = listInWords(puzzle.diagonals ? [...kinds, 'any diagonal'] : kinds);
  const named = steps.map(
    ({ focus: [cell], remove: [{ value }] }) =>
      `the ${value === PARK ? 'park' : symbolOf(puzzle, value)} of ${cellName(cell)}`,
  );
  const sources = [...new Set(named)];
  if (sources.length > MAX_SOURCES_NAMED)
    return `Cross out what each decided cell holds from the rest of its ${houses}.`;
  return `Cross out ${listInWords(sources)}${sources.length > 1 ? ', each' : ''} from the rest of its ${houses}.`;
}

/** "3 for r1c2 and 1 for r4c4". */
function leftBy(puzzle: Puzzle, steps: readonly Step[]): string {
  const marks = steps.flatMap(({ leaves }) => leaves);
  return listInWords(marks.map((mark) => `${heightOf(puzzle, mark)} for ${cellName(mark)}`));
}

function foldExclusions(puzzle: Puzzle, steps: Step[]): Passage {
  const decidedHere = new Set(steps.flatMap(({ leaves }) => leaves).map(cellName));
  const isKnockOn = ({ focus }: Step): boolean => focus.some((cell) => decidedHere.has(cellName(cell)));
  const original = steps.filter((step) => !isKnockOn(step));
  const turn = original.length < steps.length ? steps.findIndex(isKnockOn) : steps.length;
  const [first, later] = [leftBy(puzzle, steps.slice(0, turn)), leftBy(puzzle, steps.slice(turn))];
  const sentences = [
    crossingOut(puzzle, original),
    first && `That leaves only ${first}.`,
    turn < steps.length && `Do the same for each new answer${later && `, which in turn leaves ${later}`}.`,
  ];
  return {
    title: techniqueOf('exclusion').title,
    code: '0',
    text: sentences.filter(Boolean).join(' '),
    steps,
  };
}

function withLineNotes({ text, lineNotes }: Step | Contradiction): string {
  return lineNotes ? `${lineNotes}\n${text}` : text;
}

function passageOf(puzzle: Puzzle, step: Step): Passage {
  const { technique, code, assume, chain, contradiction, leaves } = step;
  const passage = { title: techniqueOf(technique).title, code, text: withLineNotes(step), steps: [step] };
  if (!assume || !chain || !contradiction) return passage;
  const cell = cellName(assume);
  const left = leaves.map((mark) => `, which leaves ${heightOf(puzzle, mark)}`).join('');
  return {
    ...passage,
    text: `Suppose ${cell} is ${heightOf(puzzle, assume)}.`,
    // Each exclusion in a chain is there because the proof needs it, so none is folded away.
    chain: [
      ...chain.map((link) => passageOf(puzzle, link)),
      { title: 'Contradiction', code: '!', text: withLineNotes(contradiction), steps: [] },
    ],
    conclusion: `So ${cell} is not ${heightOf(puzzle, assume)}${left}.`,
  };
}

/** The steps as passages, with each run of exclusions folded into one. */
export function foldSteps(puzzle: Puzzle, steps: readonly Step[]): Passage[] {
  const runs: Step[][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    const routine = routineOf(puzzle, step);
    if (run && routine && routine === routineOf(puzzle, run[0])) run.push(step);
    else runs.push([step]);
  }
  return runs.map((run) => (run.length > 1 ? foldExclusions(puzzle, run) : passageOf(puzzle, run[0])));
}
