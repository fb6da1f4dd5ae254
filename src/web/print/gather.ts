// Makes, fetches or reads the page's puzzles, in a worker.
import { loadLibraryEntry } from '../../collection/load.ts';
import { parseNumberList } from '../../collection/number-list.ts';
import { PuzzleError } from '../../data/errors.ts';
import { generateBatch } from '../../generate/generate.ts';
import { type Draft, examine } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import { type Batch, batchesOf } from '../../print/new-puzzles.ts';
import { assertPuzzleCount } from '../../print/options.ts';
import { type PictureOptions, pictureSvg } from '../../print/picture.ts';
import { parse } from '../../solve/parse.ts';
import type { Source } from './form.ts';

export interface Gathered {
  exercises: Exercise[];
  /** What was assumed in reading. */
  warnings: string[];
}

interface Supply {
  drafts: Iterable<Draft>;
  total: number;
  warnings?: string[];
}

const REPORT_EVERY_MS = 400;

function* generated(batches: readonly Batch[]): Generator<Draft> {
  for (const { options, count } of batches) yield* generateBatch(options, count);
}

async function supplyOf(source: Source): Promise<Supply> {
  if (source.kind === 'new') {
    const batches = batchesOf(source);
    return { drafts: generated(batches), total: batches.reduce((total, { count }) => total + count, 0) };
  }
  if (source.kind === 'collection') {
    const numbers = parseNumberList(source.numberList);
    assertPuzzleCount(numbers.length, 0);
    return { drafts: await Promise.all(numbers.map(loadLibraryEntry)), total: numbers.length };
  }
  if (source.text.trim() === '') throw new PuzzleError('paste or type at least one puzzle');
  const { puzzles, warnings } = parse(source.text);
  assertPuzzleCount(puzzles.length, 0);
  return { drafts: puzzles.map((puzzle) => ({ puzzle })), total: puzzles.length, warnings };
}

export async function gatherExercises(
  source: Source,
  report: (done: number, total: number) => void,
): Promise<Gathered> {
  const { drafts, total, warnings = [] } = await supplyOf(source);
  const exercises: Exercise[] = [];
  let reported = Date.now();
  for (const draft of drafts) {
    exercises.push(examine(draft, { rated: true }));
    if (Date.now() - reported < REPORT_EVERY_MS) continue;
    reported = Date.now();
    report(exercises.length, total);
  }
  return { exercises, warnings };
}

export function drawPicture(exercise: Exercise, options: PictureOptions): string {
  return pictureSvg(exercise.puzzle, () => exercise, options);
}
