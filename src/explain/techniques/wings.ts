// XY- and XYZ-wings: whichever candidate a pivot takes, one of two or three cells gets the same height.

import type { TechniqueId } from '../../data/techniques.ts';
import { bitCount, lowestBit } from '../../model/bits.ts';
import type { Deduction, Finder, Telling } from '../core/finder.ts';
import { ALL_RANKS, arePeers, type Loss, type Notes, singleRanks } from '../core/notes.ts';
import { type Site, wholeGrid } from '../core/sites.ts';
import type { Scene } from '../telling/scene.ts';

interface Wing {
  pivot: number;
  tips: number[];
  /** The rank that both tips hold. */
  rank: number;
  /** The cells of which one must take that rank. */
  takers: number[];
}

function tellWing(see: Scene, { pivot, tips, rank, takers }: Wing, losses: Loss[]): Telling {
  const { masks } = see.notes;
  const otherOf = (tip: number): number => lowestBit(masks[tip] & ~(1 << rank));
  return {
    reason: {
      kind: 'wing',
      pivot: see.cellOf(pivot),
      pivotValues: see.values(masks[pivot]),
      tips: see.ties(pivot, tips).map((tie, at) => ({ ...tie, other: see.value(otherOf(tips[at])) })),
      value: see.value(rank),
      takers: see.cellsOf(takers),
      ties: losses.map(({ cell }) => see.ties(cell, takers)),
    },
    links: tips.flatMap((tip) => [
      { from: [see.mark(pivot, otherOf(tip))], to: [see.mark(tip, otherOf(tip))], isStrong: false },
      { from: [see.mark(tip, otherOf(tip))], to: [see.mark(tip, rank)], isStrong: true },
    ]),
    cells: [pivot, ...tips, ...losses.map(({ cell }) => cell)],
    focus: [pivot, ...tips],
  };
}

function findWingAt(
  technique: TechniqueId,
  notes: Notes,
  site: Site,
  pivot: number,
  pairs: number[],
): Deduction | undefined {
  const { board, masks } = notes;
  const shared = bitCount(masks[pivot]) - 1;
  const near = pairs.filter(
    (cell) => bitCount(masks[cell] & masks[pivot]) === shared && arePeers(board, cell, pivot),
  );
  for (const [at, first] of near.entries()) {
    for (const second of near.slice(at + 1)) {
      const bit = masks[first] & masks[second];
      if (bitCount(bit) !== 1 || (masks[first] ^ masks[second]) !== (masks[pivot] & ~bit)) continue;
      const tips = [first, second];
      const takers = masks[pivot] & bit ? [pivot, ...tips] : tips;
      const isHit = (cell: number): boolean =>
        (masks[cell] & bit) !== 0 && takers.every((taker) => arePeers(board, cell, taker));
      const losses = notes.narrow(site.cells, (cell) => (isHit(cell) ? ~bit : ALL_RANKS));
      if (!losses) continue;
      return {
        technique,
        site,
        losses,
        premises: () => [pivot, ...tips].map((cell) => ({ cell, ranks: ALL_RANKS })),
        tell: (see, told) => tellWing(see, { pivot, tips, rank: lowestBit(bit), takers }, told),
      };
    }
  }
  return undefined;
}

function wingFinder(id: TechniqueId, pivotSize: number): Finder {
  return {
    id,
    sites: wholeGrid,
    find(notes, site) {
      const several = ~singleRanks(notes.board);
      const holding = (count: number): number[] =>
        site.cells.filter(
          (cell) => bitCount(notes.masks[cell]) === count && (notes.masks[cell] & several) === 0,
        );
      const pairs = holding(2);
      for (const pivot of holding(pivotSize)) {
        const deduction = findWingAt(id, notes, site, pivot, pairs);
        if (deduction) return deduction;
      }
      return undefined;
    },
  };
}

export function wingFinders(): Finder[] {
  return [wingFinder('xy-wing', 2), wingFinder('xyz-wing', 3)];
}
