// A clue that already has all that it may see: every other building must hide, behind one of those or the tallest.
import type { Building } from '../../data/facts.ts';
import type { Clue } from '../../data/puzzle.ts';
import { bitCount, highestBit, listBits, lowBits, lowestBit } from '../../model/bits.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { ALL_RANKS, type Notes, ranksAbove } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import { surelySeen, type View } from '../line/view.ts';
import type { Scene } from '../telling/scene.ts';

interface FullView {
  view: View;
  /** The positions that are seen whatever they hold. */
  seen: number[];
  /** The nearest place of the tallest; -1 if it may be among those. */
  firstPlace: number;
}

function fullViewOf(notes: Notes, { cells, clue }: Strip): FullView | undefined {
  if (notes.areDecided(cells)) return undefined;
  const view = notes.along(cells);
  const seen = surelySeen(notes.board, view);
  const tallest = 1 << (notes.board.rankCount - 1);
  const isTallestAmongThem = seen.some((at) => view[at] & tallest);
  if (seen.length + (isTallestAmongThem ? 0 : 1) !== clue.value) return undefined;
  return { view, seen, firstPlace: isTallestAmongThem ? -1 : view.findIndex((mask) => mask & tallest) };
}

function factsOf(
  see: Scene,
  { cells, clue }: Strip,
  { view, seen }: FullView,
): { clue: Clue; seen: Building[] } {
  const buildings = seen.map((at) => see.buildingOf(cells[at], view[at]));
  if (seen.length < clue.value) buildings.push({ value: see.value(see.board.rankCount - 1) });
  return { clue, seen: buildings };
}

/** The least that the tallest of these lots can be. */
function leastPeak(masks: View): number {
  let union = masks.reduce((all, mask) => all | mask, 0);
  for (let used = 1; used < masks.length; used++) union &= union - 1;
  return Math.max(lowestBit(union), ...masks.map(lowestBit));
}

/** The lot at `screen` must hide those up to `end`, and the one at `edge` unless that holds the tallest. */
function behindScreen(
  notes: Notes,
  strip: Strip,
  full: FullView,
  screen: number,
  end: number,
  edge: number,
): Deduction | undefined {
  const { cells } = strip;
  const { view, seen } = full;
  const most = highestBit(view[screen]);
  const tallest = 1 << (notes.board.rankCount - 1);
  const tooTall = notes.narrow(cells, (at) =>
    at === edge ? lowBits(most) | tallest : at > screen && at < end ? lowBits(most) : ALL_RANKS,
  );
  const least = end > screen + 1 && !tooTall ? leastPeak(view.slice(screen + 1, end)) : -1;
  const losses = tooTall ?? (least < 0 ? undefined : notes.narrow([cells[screen]], () => ranksAbove(least)));
  return (
    losses && {
      technique: 'full-view',
      site: strip,
      losses,
      tell(see, told) {
        const facts = factsOf(see, strip, full);
        const cell = see.cellOf(cells[screen]);
        return {
          reason: tooTall
            ? {
                kind: 'lowBehind',
                ...facts,
                screen: { ...see.buildingOf(cells[screen], view[screen]), cell },
                most: see.value(most),
                mayBeTallest: told.some((loss) => loss.cell === cells[edge]),
              }
            : {
                kind: 'tallScreen',
                ...facts,
                screen: cell,
                hidden: see.cellsOf(cells.slice(screen + 1, end)),
                least: see.value(least),
                peak: see.cellsOf(cells.filter((_, at) => view[at] === 1 << least)).at(0),
              },
          focus: seen.map((at) => cells[at]),
          // Beyond the front lot, it is not plain why an open one is sure to be seen.
          isTerse: seen.some((at) => at > 0 && bitCount(view[at]) > 1),
        };
      },
    }
  );
}

/** The commonest case. Up to the nearest place of the tallest, nothing but the front lot may hold the next tallest. */
export const twoRunnerUp: Finder<Strip> = {
  id: 'two-runner-up',
  sites: ({ board, strips }) => strips.filter(({ clue }) => clue.value === 2 && board.size > 2),
  find(notes, strip) {
    const { cells, clue } = strip;
    const top = notes.board.rankCount - 1;
    const nearest = cells.findIndex((cell, at) => at > 0 && notes.masks[cell] >>> top);
    const losses = notes.narrow(cells, (at) => (at > 0 && at <= nearest ? ~(1 << (top - 1)) : ALL_RANKS));
    return (
      losses && {
        technique: 'two-runner-up',
        site: strip,
        losses,
        tell: (see) => ({ reason: { kind: 'twoRunnerUp', clue, cells: see.cellsOf(cells) } }),
      }
    );
  },
};

/** Each lot that is seen must hide those right behind it. */
export const fullView: Finder<Strip> = {
  id: 'full-view',
  sites: ({ strips }) => strips,
  find(notes, strip) {
    const full = fullViewOf(notes, strip);
    if (!full) return undefined;
    const { view, seen, firstPlace } = full;
    for (const [count, screen] of seen.entries()) {
      const isLast = count === seen.length - 1;
      const end = isLast ? (firstPlace < 0 ? view.length : firstPlace) : seen[count + 1];
      const deduction = behindScreen(notes, strip, full, screen, end, isLast ? firstPlace : -1);
      if (deduction) return deduction;
    }
    return undefined;
  },
};

/** The ranks that have a place behind a position. */
function ranksBehind(view: View, at: number): number {
  return view.slice(at + 1).reduce((all, mask) => all | mask, 0);
}

/**
 * The last lot seen before the tallest is taller than all else in front of the tallest. So it is at least any height
 * that cannot stand behind the tallest, and any height above it needs a lot there.
 */
export const behindTallest: Finder<Strip> = {
  id: 'behind-tallest',
  sites: ({ strips }) => strips.filter(({ clue }) => clue.value > 1),
  find(notes, strip) {
    const full = fullViewOf(notes, strip);
    if (!full || full.firstPlace < 0) return undefined;
    const { cells } = strip;
    const { view, seen, firstPlace } = full;
    const top = notes.board.rankCount - 1;
    const screen = seen[seen.length - 1];
    const deduction = (
      kind: 'roomBehind' | 'noRoomBehind',
      tall: number,
      losses: Deduction['losses'],
    ): Deduction => ({
      technique: 'behind-tallest',
      site: strip,
      losses,
      tell: (see) => ({
        reason: {
          kind,
          ...factsOf(see, strip, full),
          screen: see.cellOf(cells[screen]),
          tall: see.values(tall),
        },
        focus: seen.map((at) => cells[at]),
        isTerse: true,
      }),
    });
    const inFront = highestBit(lowBits(top) & ~ranksBehind(view, firstPlace));
    const tooLow = inFront > 0 && notes.narrow([cells[screen]], () => ranksAbove(inFront - 1));
    if (tooLow) return deduction('noRoomBehind', 1 << inFront, tooLow);
    const tall = lowBits(top) & ranksAbove(highestBit(view[screen]));
    for (const ranks of tall
      ? [
          ...listBits(tall)
            .map((rank) => 1 << rank)
            .reverse(),
          tall,
        ]
      : []) {
      const hasRoom = (at: number): boolean =>
        (ranks & ~ranksBehind(view, at)) === 0 &&
        view.slice(at + 1).filter((mask) => mask & ranks).length >= bitCount(ranks);
      const tooFar = notes.narrow(cells, (at) =>
        view[at] >>> top && !hasRoom(at) ? ~(1 << top) : ALL_RANKS,
      );
      if (tooFar) return deduction('roomBehind', ranks, tooFar);
    }
    return undefined;
  },
};
