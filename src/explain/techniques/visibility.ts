// A clue that needs all that it can still see, given the notes along its strip.
import type { Building } from '../../data/facts.ts';
import type { Mark } from '../../data/puzzle.ts';
import type { Unseen } from '../../language/facts/visibility.ts';
import { bitCount, hasAtMostOneBit, highestBit, listBits, lowestBit } from '../../model/bits.ts';
import { buildingRanks } from '../../model/board.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { ALL_RANKS, type Loss, ranksAbove } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import { showable, type View } from '../line/view.ts';
import type { Scene } from '../telling/scene.ts';

/** Of the lots before position `end`: those that can be seen, and why the others cannot. */
function frontOf(
  see: Scene,
  { cells }: Strip,
  view: View,
  end: number,
): { front: Building[]; unseen: Unseen } {
  const shown = showable(see.board, view);
  const last = view.findLastIndex((mask) => mask >>> (see.board.rankCount - 1));
  const positions = [...view.keys()].slice(0, end);
  const hidden = positions.filter((at) => !shown[at]);
  const near = (isPark: boolean): number[] =>
    hidden
      .filter((at) => at < last && isPark === !(view[at] & buildingRanks(see.board)))
      .map((at) => cells[at]);
  const unseen: Unseen = { parks: see.cellsOf(near(true)), low: see.cellsOf(near(false)) };
  if (last >= 0 && hidden.some((at) => at > last))
    unseen.tallest = { cell: see.cellOf(cells[last]), isPlaced: hasAtMostOneBit(view[last]) };
  return {
    front: positions.filter((at) => shown[at]).map((at) => see.buildingOf(cells[at], view[at])),
    unseen,
  };
}

function ranksFrom(view: View, at: number): number {
  let ranks = 0;
  for (let further = at; further < view.length; further++) ranks |= view[further];
  return ranks;
}

function makeRise(kept: number[], stairs: readonly number[]): void {
  for (let up = 1; up < stairs.length; up++) kept[stairs[up]] &= ranksAbove(lowestBit(kept[stairs[up - 1]]));
  for (let up = stairs.length - 1; up > 0; up--)
    kept[stairs[up - 1]] &= ~ranksAbove(highestBit(kept[stairs[up]]) - 1);
}

/** `showable` knows that a height with no place behind a lot hides all lower ones there, but a reader must be told. */
function corneredHeights(
  see: Scene,
  { cells }: Strip,
  view: View,
  stairs: number[],
  told: readonly Loss[],
): Mark[] {
  const { board } = see;
  const buildings = buildingRanks(board);
  const belowTallest = buildings & ~(1 << highestBit(buildings));
  const plain = showable(board, [...view, belowTallest]);
  const all = stairs
    .map((at) => ({ at, rank: highestBit(belowTallest & ~ranksFrom(view, at + 1)) }))
    .filter(({ rank }) => rank > 0);
  const suffice = (some: typeof all): boolean => {
    const kept = [...plain];
    for (const { at, rank } of some) kept[at] &= ranksAbove(rank - 1);
    makeRise(kept, stairs);
    return told.every(({ cell, ranks }) => (kept[cells.indexOf(cell)] & ranks) === 0);
  };
  let needed = all;
  for (const each of all.toReversed()) {
    const others = needed.filter((other) => other !== each);
    if (suffice(others)) needed = others;
  }
  return needed.map(({ at, rank }) => ({ ...see.cellOf(cells[at]), value: see.value(rank) }));
}

/** Only as many lots can be seen as the clue needs, so all of them are, and they rise. */
export const staircase: Finder<Strip> = {
  id: 'staircase',
  sites: ({ strips }) => strips,
  find(notes, strip) {
    if (notes.areDecided(strip.cells)) return undefined;
    const view = notes.along(strip.cells);
    const kept = showable(notes.board, view);
    const stairs: number[] = [];
    for (let at = 0; at < kept.length; at++) if (kept[at]) stairs.push(at);
    if (stairs.length !== strip.clue.value) return undefined;
    makeRise(kept, stairs);
    const losses = notes.narrow(strip.cells, (at) => (stairs.includes(at) ? kept[at] : ALL_RANKS));
    return (
      losses && {
        technique: 'staircase',
        site: strip,
        losses,
        tell(see, told) {
          const cornered = corneredHeights(see, strip, view, stairs, told);
          const focus = stairs.map((at) => strip.cells[at]);
          const { unseen } = frontOf(see, strip, view, view.length);
          return {
            reason: { kind: 'staircase', clue: strip.clue, stairs: see.cellsOf(focus), unseen, cornered },
            focus,
            isTerse: true,
          };
        },
      }
    );
  },
};

function tooTallAt(strip: Strip, view: View, at: number, ranks: number): Deduction {
  const { cells, clue } = strip;
  return {
    technique: 'hidden-heights',
    site: strip,
    losses: [{ cell: cells[at], ranks }],
    tell(see, [told]) {
      const taller = buildingRanks(see.board) & ranksAbove(lowestBit(told.ranks));
      const [there, seen] = [view, showable(see.board, view)].map(
        (masks) => ranksFrom(masks, at + 1) & taller,
      );
      const { front, unseen } = frontOf(see, strip, view, at);
      return {
        reason: {
          kind: 'hiddenHeights',
          clue,
          seen: [...front, { cell: see.cellOf(cells[at]) }, ...see.values(seen).map((value) => ({ value }))],
          unseen,
          absent: see.values(taller & ~there),
          covered: see.values(there & ~seen),
        },
      };
    },
  };
}

/** The bound by distance again, counting only the lots and heights that can still be seen. */
export const hiddenHeights: Finder<Strip> = {
  id: 'hidden-heights',
  sites: ({ strips }) => strips.filter(({ clue }) => clue.value > 2),
  find(notes, strip) {
    if (notes.areDecided(strip.cells)) return undefined;
    const view = notes.along(strip.cells);
    const shown = showable(notes.board, view);
    let wanted = strip.clue.value - 1;
    for (let at = 0; at < view.length && wanted > 0; at++) {
      let behind = ranksFrom(shown, at + 1);
      while (bitCount(behind) > wanted) behind &= behind - 1;
      const tooTall = bitCount(behind) < wanted ? ALL_RANKS : ranksAbove(lowestBit(behind) - 1);
      const ranks = view[at] & tooTall & buildingRanks(notes.board);
      if (ranks) return tooTallAt(strip, view, at, ranks);
      if (shown[at]) wanted--;
    }
    return undefined;
  },
};

/** For each position, which of the `ranks` it may hold if they all show from position `start` on, in rising order. */
function risingPlaces(shown: View, start: number, ranks: number): number[] {
  const order = listBits(ranks);
  const kept = shown.map(() => 0);
  const nearest: number[] = [];
  for (const rank of order) {
    const after = nearest.at(-1) ?? start - 1;
    const place = shown.findIndex((mask, at) => at > after && (mask >>> rank) & 1);
    if (place < 0) return kept;
    nearest.push(place);
  }
  for (let up = order.length - 1, end = shown.length; up >= 0; up--) {
    for (let at = nearest[up]; at < end; at++) kept[at] |= shown[at] & (1 << order[up]);
    end = kept.findLastIndex((mask) => (mask >>> order[up]) & 1);
  }
  return kept;
}

/** The staircase, by heights: behind its first lots a clue can see only as many as it needs, so they come in order. */
export const inOrder: Finder<Strip> = {
  id: 'in-order',
  sites: ({ strips }) => strips.filter(({ clue }) => clue.value > 2),
  find(notes, strip) {
    if (notes.areDecided(strip.cells)) return undefined;
    const view = notes.along(strip.cells);
    const shown = showable(notes.board, view);
    for (let start = 1, wanted = strip.clue.value; start < view.length; start++) {
      if (!shown[start - 1]) continue;
      if (--wanted < 2) break;
      const ranks = ranksFrom(shown, start);
      if (bitCount(ranks) !== wanted) continue;
      const kept = risingPlaces(shown, start, ranks);
      const losses = notes.narrow(strip.cells, (at) => kept[at] | ~ranks);
      if (!losses) continue;
      return {
        technique: 'in-order',
        site: strip,
        losses,
        tell: (see) => ({
          reason: {
            kind: 'inOrder',
            clue: strip.clue,
            ...frontOf(see, strip, view, start),

            heights: see.values(ranks),
          },
          isTerse: true,
        }),
      };
    }
    return undefined;
  },
};
