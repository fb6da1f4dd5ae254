// Regions as a label for each cell, and the swaps that change their shapes.
import type { Random } from '../../../model/random.ts';

export type Labels = readonly number[];

export class Shaper {
  private readonly size: number;
  private readonly random: Random;
  /** Where the symmetry takes each cell. */
  private readonly images: readonly number[];
  private readonly neighbours: number[][];

  constructor(size: number, images: readonly number[], random: Random) {
    this.size = size;
    this.images = images;
    this.random = random;
    this.neighbours = images.map((_, cell) =>
      [
        cell - size,
        cell + size,
        cell % size > 0 ? cell - 1 : -1,
        cell % size < size - 1 ? cell + 1 : -1,
      ].filter((other) => other >= 0 && other < images.length),
    );
  }

  /** No region sprawls, and at most one is a mere rectangle. */
  isWellShaped(labels: Labels): boolean {
    const regions = [...new Set(labels)].map((label) => cellsOf(labels, label));
    const rectangles = regions.filter((cells) => this.sidesOf(cells).reduce((a, b) => a * b) === this.size);
    return rectangles.length <= 1 && regions.every((cells) => this.sprawlOf(cells) === 0);
  }

  /** After this many tries at a swap. */
  stirred(start: Labels, tries: number): Labels {
    let labels = start;
    for (let left = tries; left > 0; left--) labels = this.swapped(labels) ?? labels;
    return labels;
  }

  /** Two regions that touch trade a cell each, as do their images. Neither may break up or sprawl further. */
  private swapped(labels: Labels): Labels | undefined {
    const { random, neighbours, images } = this;
    const one = random.below(labels.length);
    const label = labels[random.pick(neighbours[one])];
    if (label === labels[one]) return undefined;
    const other = random.pick(
      cellsOf(labels, label).filter((cell) => neighbours[cell].some((next) => labels[next] === labels[one])),
    );
    const next = [...labels];
    const touched = new Set<number>();
    for (let turn = 0, [a, b] = [one, other]; turn < 4; turn++, [a, b] = [images[a], images[b]]) {
      [next[a], next[b]] = [labels[b], labels[a]];
      touched.add(labels[a]).add(labels[b]);
    }
    let growth = 0;
    for (const some of touched) {
      const cells = cellsOf(next, some);
      if (cells.length !== this.size || !this.isConnected(cells)) return undefined;
      growth += this.sprawlOf(cells) - this.sprawlOf(cellsOf(labels, some));
    }
    return growth <= 0 && isSymmetric(next, images) ? next : undefined;
  }

  private isConnected(cells: readonly number[]): boolean {
    const reached = new Set([cells[0]]);
    for (const cell of reached)
      for (const next of this.neighbours[cell]) if (cells.includes(next)) reached.add(next);
    return reached.size === cells.length;
  }

  private sidesOf(cells: readonly number[]): number[] {
    const [rows, cols] = [
      cells.map((cell) => Math.floor(cell / this.size)),
      cells.map((cell) => cell % this.size),
    ];
    return [rows, cols].map((places) => Math.max(...places) - Math.min(...places) + 1);
  }

  /** How far a region is too long, or too thin. A snake has one inner wall fewer than it has cells. */
  private sprawlOf(cells: readonly number[]): number {
    const { size } = this;
    const longest = Math.min(size - 1, Math.round(1.7 * Math.sqrt(size)));
    const fewestWalls = size - 1 + Math.max(0, Math.floor((size - 4) / 3));
    const walls =
      cells.flatMap((cell) => this.neighbours[cell].filter((next) => cells.includes(next))).length / 2;
    return Math.max(0, Math.max(...this.sidesOf(cells)) - longest) + Math.max(0, fewestWalls - walls);
  }
}

function cellsOf(labels: Labels, label: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] === label) cells.push(cell);
  return cells;
}

/** Whether the symmetry takes each region to a region. */
export function isSymmetric(labels: Labels, images: readonly number[]): boolean {
  const imageOfLabel: number[] = [];
  return labels.every((label, cell) => {
    imageOfLabel[label] ??= labels[images[cell]];
    return imageOfLabel[label] === labels[images[cell]];
  });
}
