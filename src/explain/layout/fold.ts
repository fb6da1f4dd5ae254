// Folds the routine steps of an explanation together, so that the ideas stand out.
import { cellName, counted, listInWords, symbolOf } from '../../model/names.ts';
import { type Mark, PARK, type Puzzle } from '../../model/puzzle.ts';
import type { Step } from '../../model/step.ts';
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

type Symbols = Pick<Puzzle, 'symbols'>;

/** Longer lists of the cells that were crossed out from are only counted. */
const MAX_SOURCES_NAMED = 4;

function heightOf(puzzle: Symbols, { value }: Mark): string {
  return value === PARK ? 'a park' : symbolOf(puzzle, value);
}

function isExclusion({ technique }: Step): boolean {
  return technique === 'exclusion';
}

/** "the 5 of r1c2" for each decided cell that the exclusions start from. */
function sourcesOf(puzzle: Symbols, steps: readonly Step[]): string[] {
  const sources = steps.map(({ focus, remove: [{ value }] }) => {
    const name = value === PARK ? `park${focus.length > 1 ? 's' : ''}` : symbolOf(puzzle, value);
    return `the ${name} in ${listInWords(focus.map(cellName))}`;
  });
  return [...new Set(sources)];
}

function foldExclusions(puzzle: Symbols, steps: Step[]): Passage {
  const houses = [...new Set(steps.map(({ where }) => /row|column|box|diagonal/.exec(where)?.[0] ?? 'row'))];
  const sources = sourcesOf(puzzle, steps);
  const isNamed =
    sources.length <= MAX_SOURCES_NAMED &&
    steps.every(({ remove }) => remove.every(({ value }) => value === remove[0].value));
  const removed = counted(steps.flatMap(({ remove }) => remove).length, 'candidate');
  const action = isNamed
    ? `Cross out ${listInWords(sources)} from the rest of ${sources.length > 1 ? 'their' : 'its'} ${listInWords(houses)}.`
    : `Cross out what each decided cell holds from the rest of its ${listInWords(houses)} (${removed}).`;
  const left = steps
    .flatMap(({ leaves }) => leaves)
    .map((mark) => `${heightOf(puzzle, mark)} for ${cellName(mark)}`);
  const result =
    left.length > 0
      ? ` ${left.length > 1 ? 'One after another, that' : 'That'} leaves only ${listInWords(left)}.`
      : '';
  return { title: techniqueOf('exclusion').title, code: '0', text: action + result, steps };
}

function passageOf(puzzle: Symbols, step: Step): Passage {
  const { technique, code, text, assume, chain, contradiction, leaves } = step;
  const passage = { title: techniqueOf(technique).title, code, text, steps: [step] };
  if (!assume || !chain || !contradiction) return passage;
  const cell = cellName(assume);
  const left = leaves.map((mark) => `, which leaves ${heightOf(puzzle, mark)}`).join('');
  return {
    ...passage,
    text: `Suppose ${cell} is ${heightOf(puzzle, assume)}.`,
    // Each exclusion in a chain is there because the proof needs it, so none is folded away.
    chain: [
      ...chain.map((link) => passageOf(puzzle, link)),
      { title: 'Contradiction', code: '!', text: contradiction.text, steps: [] },
    ],
    conclusion: `So ${cell} is not ${heightOf(puzzle, assume)}${left}.`,
  };
}

/** The steps as passages, with each run of exclusions folded into one. */
export function foldSteps(puzzle: Symbols, steps: readonly Step[]): Passage[] {
  const runs: Step[][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run && isExclusion(step) && isExclusion(run[0])) run.push(step);
    else runs.push([step]);
  }
  return runs.map((run) => (run.length > 1 ? foldExclusions(puzzle, run) : passageOf(puzzle, run[0])));
}
