// The labelled pictures that stand beside the corpus, and how a reading is held against a label.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyGrid, type Grid, type Puzzle, SIDES } from '../../../src/data/puzzle.ts';
import { decodePicture } from '../../../src/node/pictures.ts';
import type { PictureResult, Pixels } from '../../../src/picture/types.ts';
import { corpusFolder } from '../corpus.ts';

export interface Label extends Puzzle {
  /** Every full-size digit, given or not. `givens` is missing where nobody has told them apart. */
  cells: Grid;
}

export type LabelledFile = Label & { file: string };

const picturesFolder: string = join(corpusFolder, '../pictures');

export function readLabels(set: 'sudoku' | 'sudoku-filled' | 'skyscrapers'): LabelledFile[] {
  const lines = readFileSync(join(picturesFolder, `${set}.jsonl`), 'utf8').split('\n');
  const labels: LabelledFile[] = lines.filter(Boolean).map((line) => JSON.parse(line));
  return set === 'sudoku' ? labels.map((label) => ({ ...label, givens: label.cells })) : labels;
}

/** A photo whose number divides by three is neither trained nor tuned on, and nor is its filled-in copy. */
export function isHeldOut({ file }: LabelledFile): boolean {
  return Number(/\d+/.exec(file)?.[0]) % 3 === 0;
}

export function openPicture({ file }: LabelledFile): Promise<Pixels> {
  return decodePicture(readFileSync(join(picturesFolder, file)));
}

export function overlaid(size: number, ...grids: (Grid | undefined)[]): Grid {
  return emptyGrid(size).map((line, row) =>
    line.map((_, col) => Math.max(...grids.map((grid) => grid?.[row][col] ?? 0))),
  );
}

/** What differs from the label. Boxes and givens count only where it has them. */
export function faultsOf(result: PictureResult, label: Label): string[] {
  if (result.status !== 'read') return ['not found'];
  const { puzzle, entries } = result;
  const { size } = label;
  if (puzzle.size !== size) return [`size ${puzzle.size}`];
  const differences = (name: string, read: readonly number[], right: readonly number[]): string[] =>
    right.flatMap((value, at) => (read[at] === value ? [] : [`${name} ${at}: ${read[at]} for ${value}`]));
  const none = new Array<number>(size).fill(0);
  const cells = overlaid(size, puzzle.givens, entries).flat();
  const areGiven = (grid: Grid | undefined): number[] =>
    overlaid(size, grid)
      .flat()
      .map((value, at) => (cells[at] > 0 ? Math.sign(value) : 0));
  return [
    ...(label.box && String(label.box) !== String(puzzle.box) ? [`box ${puzzle.box}`] : []),
    ...SIDES.flatMap((side) => differences(side, puzzle[side] ?? none, label[side] ?? none)),
    ...differences('cell', cells, label.cells.flat()),
    ...(label.givens ? differences('given', areGiven(puzzle.givens), areGiven(label.givens)) : []),
  ];
}
