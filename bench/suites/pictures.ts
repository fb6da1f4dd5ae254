// How often a picture is read exactly, and what a large photo costs. docs/pictures.md tells what each set is.
import { fileURLToPath } from 'node:url';
import { readPicture } from '../../src/picture/index.ts';
import type { PictureResult } from '../../src/picture/types.ts';
import {
  faultsOf,
  isHeldOut,
  type Label,
  type LabelledFile,
  openPicture,
  overlaid,
  readLabels,
} from '../../test/support/pictures/labelled.ts';
import type { Figure, Suite } from '../harness.ts';
import {
  FAMILIAR,
  printedInFont,
  printedWorksheet,
  type Sample,
  screenshot,
  UNSEEN,
} from '../pictures/drawn.ts';
import { costOfLargePhoto } from '../pictures/large-photo.ts';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.cjs', import.meta.url));
/** Seeds below this are for trying changes out. */
const FIRST_SEED = 1000;

interface Outcome {
  label: Label;
  result: PictureResult;
  isRight: boolean;
}

type Maker = () => Sample | Promise<Sample>;

const files = (labels: LabelledFile[]): Maker[] =>
  labels.map((label) => async () => [await openPicture(label), label]);

const seeded = (count: number, make: (seed: number) => ReturnType<Maker>): Maker[] =>
  Array.from({ length: count }, (_, at) => () => make(FIRST_SEED + at));

async function readAll(makers: readonly Maker[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const make of makers) {
    const [pixels, label] = await make();
    const result = await readPicture(pixels);
    outcomes.push({ label, result, isRight: faultsOf(result, label).length === 0 });
  }
  return outcomes;
}

function share(work: string, marks: readonly boolean[]): Figure {
  const count = marks.filter(Boolean).length;
  return {
    work: `${work} (${count} of ${marks.length})`,
    value: (100 * count) / marks.length,
    unit: '%',
  };
}

const areRight = (outcomes: readonly Outcome[]): boolean[] => outcomes.map(({ isRight }) => isRight);
const isMarked = ({ result }: Outcome): boolean => result.status !== 'read' || result.doubtful.length > 0;

/** For each cell: whether its digit is right, and whether it is rightly a given or not. */
function cellMarks({ label, result }: Outcome): [isRead: boolean, isToldApart: boolean][] {
  const { size, cells, givens } = label;
  const read = result.status === 'read' && result.puzzle.size === size ? result : undefined;
  const digits = overlaid(size, read?.puzzle.givens, read?.entries);
  return cells.flatMap((line, row) =>
    line.map((digit, col): [boolean, boolean] => [
      digits[row][col] === digit,
      read !== undefined && !read.puzzle.givens?.[row][col] === !givens?.[row][col],
    ]),
  );
}

export const suite: Suite = async function* () {
  const all: Outcome[] = [];
  const photos = readLabels('sudoku');
  const sets: [string, Maker[]][] = [
    ['Newspaper Sudokus, held out', files(photos.filter(isHeldOut))],
    ['Photographed worksheets', seeded(24, (seed) => printedWorksheet(seed, COMMAND))],
    ['Photographed Skyscrapers, unseen fonts', seeded(24, (seed) => printedInFont(seed, UNSEEN))],
    [
      'Drawn screenshots, unseen fonts',
      seeded(24, (seed) => screenshot(seed, { ...FAMILIAR, fonts: UNSEEN.fonts })),
    ],
    ['Drawn screenshots, unseen fonts and styles', seeded(24, (seed) => screenshot(seed, UNSEEN))],
    ['Real screenshots, tuned on', files(readLabels('skyscrapers'))],
  ];
  for (const [work, makers] of sets) {
    const outcomes = await readAll(makers);
    all.push(...outcomes);
    yield share(work, areRight(outcomes));
  }
  const trained = new Set(photos.filter((label) => !isHeldOut(label)).map(({ cells }) => String(cells)));
  const novel = all.filter(({ label }) => label.box && !trained.has(String(label.cells)));
  yield share('Held-out Sudokus whose puzzle is in no other photo', areRight(novel));

  const filled = await readAll(files(readLabels('sudoku-filled').filter(isHeldOut)));
  const cells = filled.flatMap(cellMarks);
  yield share('Filled-in Sudokus, held out', areRight(filled));
  yield share(
    'The same: all givens told from answers',
    filled.map((outcome) => cellMarks(outcome).every(([, isToldApart]) => isToldApart)),
  );
  yield share(
    'The same: digits read',
    cells.map(([isRead]) => isRead),
  );
  yield share(
    'The same: cells told apart',
    cells.map(([, isToldApart]) => isToldApart),
  );

  all.push(...filled);
  yield share(
    'Wrong with nothing marked',
    all.map((outcome) => !outcome.isRight && !isMarked(outcome)),
  );
  yield share('Right, but with a place marked', all.filter(({ isRight }) => isRight).map(isMarked));
  yield* costOfLargePhoto(
    COMMAND,
    await openPicture(photos.find(({ file }) => file.includes('1000')) ?? photos[0]),
  );
};
