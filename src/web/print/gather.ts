// Makes, fetches or reads the page's puzzles, in a worker.
import { loadLibraryEntry } from '../../collection/load.ts';
import { parseNumberList } from '../../collection/number-list.ts';
import type { Message } from '../../data/errors.ts';
import type { Level } from '../../data/puzzle.ts';
import { generateBatch } from '../../generate/generate.ts';
import { RepeatFilter } from '../../generate/repeats.ts';
import { type Draft, examine } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import { type Batch, batchesOf, type Order, totalOf } from '../../print/new-puzzles.ts';
import { assertPuzzleCount } from '../../print/options.ts';
import { type PictureOptions, pictureSvg } from '../../print/picture.ts';
import { draftOfRecord } from '../../print/record.ts';
import { parse } from '../../solve/parse.ts';
import type { Source } from './form.ts';
import type { PuzzlesByLevel } from './kept-puzzles.ts';

export interface Gathered {
  exercises: Exercise[];
  /** What was assumed in reading. */
  warnings?: Message[];
  /** The kept puzzles with the new ones, if any had to be made. */
  grown?: PuzzlesByLevel;
}

type Report = (done: number, total: number) => void;

const REPORT_EVERY_MS = 400;

/** Examines one draft at each call, and now and then tells how far it has come. */
function examiner(total: number, report: Report): (draft: Draft) => Exercise {
  let [done, reported] = [0, Date.now()];
  return (draft) => {
    const exercise = examine(draft, { rated: true });
    done++;
    if (Date.now() - reported >= REPORT_EVERY_MS) {
      reported = Date.now();
      report(done, total);
    }
    return exercise;
  };
}

/** The kept puzzles first, then as many different ones as are missing. */
function* draftsOf({ options, count }: Batch, kept: readonly Draft[]): Generator<Draft> {
  yield* kept.slice(0, count);
  let missing = count - kept.length;
  if (missing <= 0) return;
  const filter = new RepeatFilter();
  for (const { puzzle } of kept) filter.admits(puzzle);
  for (const draft of generateBatch(options, Number.MAX_SAFE_INTEGER)) {
    if (!filter.admits(draft.puzzle)) continue;
    yield draft;
    if (--missing === 0) return;
  }
}

function gatherNew(order: Order, kept: PuzzlesByLevel, report: Report): Gathered {
  const batches = batchesOf(order);
  const examineNext = examiner(totalOf(order), report);
  let grown: PuzzlesByLevel | undefined;
  const exercises = batches.flatMap((batch) => {
    const asked = batch.options.level as Level;
    const before = kept[asked] ?? [];
    const made = Array.from(draftsOf(batch, before), examineNext);
    if (made.length > before.length)
      grown = {
        ...(grown ?? kept),
        [asked]: made.map(({ puzzle, level, score }) => ({ puzzle, level, score })),
      };
    return made;
  });
  return { exercises, grown };
}

export async function gatherExercises(
  source: Source,
  kept: PuzzlesByLevel,
  report: Report,
): Promise<Gathered> {
  if (source.kind === 'new') return gatherNew(source, kept, report);
  if (source.kind === 'collection') {
    const numbers = parseNumberList(source.numberList);
    assertPuzzleCount(numbers.length, 0);
    const drafts: Draft[] = await Promise.all(numbers.map(loadLibraryEntry));
    return { exercises: drafts.map(examiner(drafts.length, report)) };
  }
  const { puzzles, codedWarnings } = parse(source.text, source.reading);
  assertPuzzleCount(puzzles.length, 0);
  const drafts = await Promise.all(puzzles.map(draftOfRecord));
  return { exercises: drafts.map(examiner(drafts.length, report)), warnings: codedWarnings };
}

export function drawPicture(exercise: Exercise, options: PictureOptions): string {
  return pictureSvg(exercise.puzzle, () => exercise, options);
}
