// Pictures of Skyscrapers that are made for the benchmark, each with its label.
import { spawnSync } from 'node:child_process';
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { emptyGrid, type Grid, type Puzzle } from '../../src/data/puzzle.ts';
import { generate } from '../../src/generate/generate.ts';
import { Random } from '../../src/model/random.ts';
import type { Pixels } from '../../src/picture/types.ts';
import { solve } from '../../src/solve/solve.ts';
import { between, photograph } from '../../test/support/pictures/camera.ts';
import { drawPosition, type Look, pixelsOf } from '../../test/support/pictures/draw.ts';
import { type Label, overlaid } from '../../test/support/pictures/labelled.ts';

export type Sample = [Pixels, Label];

export interface Styles {
  fonts: string[];
  cells: Look['cells'][];
  clues: Look['clues'][];
}

/** The kinds of cell and clue that the reader was built for, in fonts that it was trained on. */
export const FAMILIAR: Styles = {
  fonts: ['Liberation Sans', 'Liberation Serif', 'Roboto', 'Lato', 'DejaVu Sans'],
  cells: ['lines', 'lines', 'tiles', 'tiles', 'towers'],
  clues: ['bare', 'bare', 'tiles', 'arrows', 'table'],
};

/** Fonts that the network never met, and kinds of cell and clue that no threshold was set on. */
export const UNSEEN: Styles = {
  fonts: ['Cabin', 'Karla', 'Manrope', 'Oxygen-Sans', 'Caladea', 'Clear Sans'],
  cells: ['dashes', 'chequered', 'cards', 'discs'],
  clues: ['discs', 'pointers', 'bare', 'tiles'],
};

function puzzleOf(seed: number): Puzzle {
  return generate({ size: 4 + (seed % 6), seed, level: 'easy', ...(seed % 4 === 0 && { clues: 'all' }) });
}

function labelOf(puzzle: Puzzle, entries?: Grid): Label {
  const givens = puzzle.givens ?? emptyGrid(puzzle.size);
  return { ...puzzle, givens, cells: overlaid(puzzle.size, givens, entries) };
}

function fontOf(random: Random, { fonts }: Styles): Pick<Look, 'font' | 'weight'> {
  const font = random.pick(fonts);
  if (!GlobalFonts.has(font))
    throw new Error(`The font ${font} is not installed; docs/pictures.md lists the packages.`);
  return { font, weight: random.pick(['normal', 'bold'] as const) };
}

function colours(random: Random): Pick<Look, 'page' | 'cell' | 'line' | 'ink' | 'answer'> {
  const isDark = random.below(5) < 2;
  const shade = (light: number, spread: number): string => {
    const channels = [0, 1, 2].map(() => (isDark ? 255 - light : light) + between(random, -spread, spread));
    return `#${channels
      .map((value) =>
        Math.round(Math.max(0, Math.min(255, value)))
          .toString(16)
          .padStart(2, '0'),
      )
      .join('')}`;
  };
  const page = shade(238, 10);
  return {
    page,
    cell: random.below(2) ? page : shade(205, 15),
    line: shade(between(random, 20, 150), 15),
    ink: shade(25, 12),
    answer: random.pick(isDark ? ['#64b5f6', '#81c784', '#ffb74d'] : ['#1558d6', '#14803c', '#b3261e']),
  };
}

/** A game in an app of a random look. Half of them are begun, with answers and pencil marks. */
export function screenshot(seed: number, styles: Styles): Sample {
  const random = new Random(seed);
  const puzzle = puzzleOf(seed);
  const solved = solve(puzzle);
  const isBegun = random.below(2) === 1 && solved.status === 'solved';
  const grid = isBegun ? solved.grid : undefined;
  const entries = grid?.map((line, row) =>
    line.map((value, col) => (puzzle.givens?.[row][col] || random.below(3) ? 0 : value)),
  );
  const notes = grid?.map((line) =>
    line.map(() => (random.below(4) ? [] : line.filter(() => random.below(2)))),
  );
  const cells = random.pick(styles.cells);
  const look: Look = {
    cells,
    clues: cells === 'towers' ? 'bare' : random.pick(styles.clues),
    pitch: Math.round(between(random, 32, 90)),
    gap: between(random, 0.05, 0.2),
    rounding: between(random, 0, 0.2),
    type: between(random, 0.45, 0.7),
    distance: between(random, 0.55, 0.95),
    hasControls: random.below(2) === 1,
    ...fontOf(random, styles),
    ...colours(random),
  };
  return [pixelsOf(drawPosition({ puzzle, entries, notes }, look)), labelOf(puzzle, entries)];
}

export function printedInFont(seed: number, styles: Styles): Sample {
  const random = new Random(seed);
  const puzzle = puzzleOf(seed);
  const look = {
    pitch: Math.round(between(random, 45, 75)),
    type: between(random, 0.5, 0.8),
    ...fontOf(random, styles),
  };
  return [photograph(drawPosition({ puzzle }, look), random), labelOf(puzzle)];
}

/** A whole page from `print`, with its heading and rules. */
export async function printedWorksheet(seed: number, command: string): Promise<Sample> {
  const puzzle = puzzleOf(seed);
  const script =
    'f=$(mktemp -d); "$0" "$1" print "$2" --out "$f/a.pdf" >&2 && pdftoppm -png -r 110 -singlefile "$f/a.pdf"; rm -r "$f"';
  const run = spawnSync('sh', ['-c', script, process.execPath, command, JSON.stringify(puzzle)], {
    maxBuffer: 2 ** 26,
  });
  if (run.stdout.length === 0) throw new Error(`No page was drawn: ${run.stderr}`);
  const image = await loadImage(run.stdout);
  const page = createCanvas(image.width, image.height);
  page.getContext('2d').drawImage(image, 0, 0);
  return [photograph(page, new Random(seed)), labelOf(puzzle)];
}
