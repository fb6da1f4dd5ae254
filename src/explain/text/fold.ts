// Folds the routine steps of an explanation together, so that the ideas stand out.

import type { Cell, Puzzle } from '../../data/puzzle.ts';
import { runsOf } from '../../data/runs.ts';
import { describingWords } from '../../language/areas/describing.ts';
import { Voice } from '../../language/voice.ts';
import { type Board, compile } from '../../model/board.ts';
import type { Contradiction, Step } from '../../model/step.ts';
import { techniqueTitle } from '../../model/techniques.ts';
import { settingOf } from '../telling/scene.ts';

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

const numberOf = ({ size }: Board, { row, col }: Cell): number => row * size + col;

/** Exclusions fold together when they are all by the cells to fill, or all by givens outside them. */
function routineOf(board: Board, { technique, focus }: Step): 'inside' | 'outside' | undefined {
  if (technique !== 'exclusion') return undefined;
  return numberOf(board, focus[0]) < board.geometry.cellCount ? 'inside' : 'outside';
}

function foldExclusions(board: Board, say: Voice, steps: Step[]): Passage {
  const { houses, cellCount } = board.geometry;
  const decidedHere = new Set(steps.flatMap(({ leaves }) => leaves).map((cell) => numberOf(board, cell)));
  const isKnockOn = ({ focus }: Step): boolean =>
    focus.some((cell) => decidedHere.has(numberOf(board, cell)));
  const original = steps.filter((step) => !isKnockOn(step) && routineOf(board, step) === 'inside');
  const sources = new Map(
    original.map(({ focus: [cell], remove: [{ value }] }) => [numberOf(board, cell), { ...cell, value }]),
  );
  const turn = steps.some(isKnockOn) ? steps.findIndex(isKnockOn) : steps.length;
  const kinds = [...new Set(houses.map(({ kind }) => kind))];
  const isEverywhere = (kind: string): boolean =>
    houses.filter((house) => house.kind === kind).length * board.size >= cellCount;
  const [left, later] = [steps.slice(0, turn), steps.slice(turn)].map((run) =>
    run.flatMap(({ leaves }) => leaves),
  );
  const facts = {
    sources: [...sources.values()],
    kinds: kinds.filter(isEverywhere),
    rareKinds: kinds.filter((kind) => !isEverywhere(kind)),
    left,
    leftInTurn: turn < steps.length ? later : undefined,
  };
  return {
    title: techniqueTitle('exclusion', say.lang),
    code: '0',
    text: say.tell('crossingOut', facts),
    steps,
  };
}

function withLineNotes({ text, lineNotes }: Step | Contradiction): string {
  return lineNotes ? `${lineNotes}\n${text}` : text;
}

function passageOf(say: Voice, step: Step): Passage {
  const { technique, code, assume, chain, contradiction, leaves } = step;
  const passage = {
    title: techniqueTitle(technique, say.lang),
    code,
    text: withLineNotes(step),
    steps: [step],
  };
  if (!assume || !chain || !contradiction) return passage;
  const { supposition, refutation } = describingWords.in(say.lang);
  return {
    ...passage,
    text: supposition(say.setting, assume),
    // Each exclusion in a chain is there because the proof needs it, so none is folded away.
    chain: [
      ...chain.map((link) => passageOf(say, link)),
      { title: say.layout.contradiction, code: '!', text: withLineNotes(contradiction), steps: [] },
    ],
    conclusion: refutation(say.setting, assume, leaves.at(0)?.value),
  };
}

/** The steps as passages, with each run of exclusions folded into one. */
export function foldSteps(puzzle: Puzzle, steps: readonly Step[], lang?: string): Passage[] {
  const board = compile(puzzle);
  const say = new Voice(settingOf(board), lang);
  const runs = runsOf(steps, (step) => routineOf(board, step));
  return runs.map((run) => (run.length > 1 ? foldExclusions(board, say, run) : passageOf(say, run[0])));
}
