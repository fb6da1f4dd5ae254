// Makes, fetches or reads the page's puzzles, in a worker.
import { loadLibraryEntry } from '../../collection/load.ts';
import { parseNumberList } from '../../collection/number-list.ts';
import type { Message } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { generateBatch } from '../../generate/generate.ts';
import { RepeatFilter } from '../../generate/repeats.ts';
import { normalizePuzzle } from '../../model/validate.ts';
import { type Draft, examine } from '../../print/examine.ts';
import type { Exercise } from '../../print/exercise.ts';
import { type Batch, batchesOf, type Order, totalOf } from '../../print/new-puzzles.ts';
import { assertPuzzleCount } from '../../print/options.ts';
import { isPdf, puzzlesInPdf } from '../../print/puzzle-list.ts';
import { draftOfRecord } from '../../print/record.ts';
import { type Exclusion, exclusionOf, withoutExcluded } from '../../print/repeats.ts';
import { parse } from '../../solve/parse.ts';
import type { Source } from './form.ts';
import type { PuzzlesByLevel } from './kept-puzzles.ts';

export interface Gathered {
  exercises: Exercise[];
  /** What was assumed in reading. */
  warnings?: Message[];
  /** That some are left out. */
  messages?: Message[];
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

/** As many as are asked for, all different from each other and from the kept ones. */
function* newDrafts(
  { options, count }: Batch,
  kept: readonly Draft[],
  isExcluded: Exclusion,
): Generator<Draft> {
  let missing = count;
  if (missing <= 0) return;
  const filter = new RepeatFilter();
  for (const { puzzle } of kept) filter.admits(puzzle);
  for (const draft of generateBatch(options, Number.MAX_SAFE_INTEGER)) {
    if (!filter.admits(draft.puzzle) || isExcluded(draft.puzzle)) continue;
    yield draft;
    if (--missing === 0) return;
  }
}

/** The kept puzzles come first. Excluded ones stay kept, so that the earlier volume can be printed again. */
function gatherNew(order: Order, kept: PuzzlesByLevel, isExcluded: Exclusion, report: Report): Gathered {
  const batches = batchesOf(order);
  const examineNext = examiner(totalOf(order), report);
  let grown: PuzzlesByLevel | undefined;
  const exercises = batches.flatMap(({ options, count }) => {
    const key = order.sizes ? `${options.level} ${options.size}` : String(options.level);
    const before = kept[key] ?? [];
    const usable = before.filter(({ puzzle }) => !isExcluded(puzzle)).slice(0, count);
    const old = usable.map(examineNext);
    const made = Array.from(
      newDrafts({ options, count: count - old.length }, before, isExcluded),
      examineNext,
    );
    const added = made.map(({ puzzle, level, score }) => ({ puzzle, level, score }));
    if (added.length > 0) grown = { ...(grown ?? kept), [key]: [...before, ...added] };
    return [...old, ...made];
  });
  return { exercises, grown };
}

async function readDrafts(
  source: Exclude<Source, { kind: 'new' }>,
): Promise<[Draft[], warnings?: Message[]]> {
  if (source.kind === 'collection') {
    const numbers = parseNumberList(source.numberList);
    assertPuzzleCount(numbers.length, 0);
    return [await Promise.all(numbers.map(loadLibraryEntry))];
  }
  const { puzzles, codedWarnings } = parse(source.text, source.reading);
  assertPuzzleCount(puzzles.length, 0);
  return [await Promise.all(puzzles.map(draftOfRecord)), codedWarnings];
}

export async function gatherExercises(
  source: Source,
  kept: PuzzlesByLevel,
  excluded: readonly Puzzle[],
  report: Report,
): Promise<Gathered> {
  const isExcluded = exclusionOf(excluded);
  if (source.kind === 'new') return gatherNew(source, kept, isExcluded, report);
  const [read, warnings] = await readDrafts(source);
  const { kept: drafts, messages } = withoutExcluded(read, isExcluded);
  return { exercises: drafts.map(examiner(drafts.length, report)), warnings, messages };
}

/** The puzzles of a PDF of ours, or of a text in any format. */
export function readVolume(text: string, name: string): Puzzle[] {
  return parse(isPdf(text) ? puzzlesInPdf(text, name) : text).puzzles.map((puzzle) =>
    normalizePuzzle(puzzle),
  );
}
