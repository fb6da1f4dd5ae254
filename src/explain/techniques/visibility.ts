// Arguments about what a counting clue can still see, given the notes along its strip.

import { listInWords } from '../../language/en/names.ts';
import { bitCount, hasAtMostOneBit, highestBit, listBits, lowBits, lowestBit } from '../../model/bits.ts';
import { buildingRanks } from '../../model/board.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { ALL_RANKS, type Loss, type Notes, ranksAbove } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import { showable, surelySeen, type View } from '../line/view.ts';
import { inWords, joinClauses, type Narrator } from '../telling/narrator.ts';

/** Why the lots at these positions cannot be seen. */
function whyHidden(say: Narrator, { cells }: Strip, view: View, positions: readonly number[]): string[] {
  const top = say.board.rankCount - 1;
  const last = view.findLastIndex((mask) => (mask >>> top) & 1);
  const near = positions.filter((at) => at < last);
  const parks = near.filter((at) => (view[at] & buildingRanks(say.board)) === 0).map((at) => cells[at]);
  const low = near.map((at) => cells[at]).filter((cell) => !parks.includes(cell));
  const clauses: string[] = [];
  if (parks.length > 0) clauses.push(`${say.cells(parks)} ${parks.length > 1 ? 'are parks' : 'is a park'}`);
  if (low.length > 0) {
    clauses.push(
      `${say.cells(low)} ${low.length > 1 ? 'are' : 'is'} too low to show over what stands in front`,
    );
  }
  if (near.length < positions.length) {
    const place = hasAtMostOneBit(view[last])
      ? `in ${say.cell(cells[last])}`
      : `stands no further back than ${say.cell(cells[last])} and`;
    clauses.push(`${say.the(top)} ${place} hides everything behind it`);
  }
  return clauses;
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
    for (let up = 1; up < stairs.length; up++)
      kept[stairs[up]] &= ranksAbove(lowestBit(kept[stairs[up - 1]]));
    for (let up = stairs.length - 1; up > 0; up--)
      kept[stairs[up - 1]] &= ~ranksAbove(highestBit(kept[stairs[up]]) - 1);
    const losses = notes.narrow(strip.cells, (at) => (stairs.includes(at) ? kept[at] : ALL_RANKS));
    return (
      losses && {
        technique: 'staircase',
        site: strip,
        losses,
        tell: (say) => {
          const focus = stairs.map((at) => strip.cells[at]);
          const others = view.flatMap((_, at) => (stairs.includes(at) ? [] : [at]));
          const why = others.length > 0 ? `: ${joinClauses(whyHidden(say, strip, view, others))}` : '';
          const rise =
            focus.length > 1
              ? 'So each of these holds a building taller than all before it'
              : 'So it is seen';
          return {
            idea: 'Count the lots that can still be seen. If the clue needs them all, they rise like stairs.',
            text: `${say.demand(strip.clue)} Only ${say.cells(focus)} can be seen${why}. ${rise}, which means that ${say.losses(losses)}.`,
            focus,
          };
        },
      }
    );
  },
};

/** The lowest rank that is taller than all these lots can be together. */
function lowestCover(masks: readonly number[]): number {
  let union = masks.reduce((all, mask) => all | mask, 0);
  for (let used = 1; used < masks.length; used++) union &= union - 1;
  return Math.max(lowestBit(union), ...masks.map(lowestBit)) + 1;
}

interface Gap {
  /** The position of a lot that is surely seen. */
  screen: number;
  /** The positions right behind it that it must hide. */
  hidden: number[];
  /** The next position, if it must be hidden unless it holds the tallest; else -1. */
  edge: number;
}

function tellFullView(say: Narrator, strip: Strip, seen: number[], gap: Gap, losses: Loss[]): string {
  const { cells, clue } = strip;
  const top = say.board.rankCount - 1;
  const view = say.notes.along(cells);
  const names = seen.map((at) => say.building(cells[at], view[at]));
  if (seen.length < clue.value) names.push(say.the(top));
  const opening = `${say.demand(clue)} It always sees ${listInWords(names)}, so no other may show.`;
  const screen = say.cell(cells[gap.screen]);
  const hidden = gap.hidden.map((at) => cells[at]);
  if (losses[0].cell === cells[gap.screen]) {
    const cover = lowestCover(gap.hidden.map((at) => view[at]));
    const which = hidden.length > 1 ? 'the taller of which is' : 'which is';
    return `${opening} So ${screen} must hide ${say.cells(hidden)}, ${hidden.length > 2 ? 'the tallest of which is' : which} at least ${say.height(cover - 1)}. Therefore ${say.losses(losses)}.`;
  }
  const tallest = highestBit(view[gap.screen]);
  const isTie = losses.some(({ ranks }) => (ranks >>> tallest) & 1);
  const bound = isTie
    ? `which has no candidate above ${say.height(tallest)} and cannot be the same height`
    : `which is at most ${say.height(tallest)}`;
  const limit = hasAtMostOneBit(view[gap.screen])
    ? `${say.the(tallest)} in ${screen}`
    : `${screen}${tallest < top ? `, ${bound}` : ''}`;
  const tooTall = listBits(losses.reduce((all, { ranks }) => all | ranks, 0)).map((rank) => say.a(rank));
  const places = say.cells(
    losses.map(({ cell }) => cell),
    'or',
  );
  return `${opening} But ${listInWords(tooTall, 'or')} in ${places} would show over ${limit}. So ${say.losses(losses)}.`;
}

function closeGap(
  notes: Notes,
  { cells }: Strip,
  view: View,
  { screen, hidden, edge }: Gap,
): Loss[] | undefined {
  const low = lowBits(highestBit(view[screen]));
  const tallest = 1 << (notes.board.rankCount - 1);
  const tooTall = notes.narrow(cells, (at) =>
    at === edge ? low | tallest : hidden.includes(at) ? low : ALL_RANKS,
  );
  if (tooTall || hidden.length === 0) return tooTall;
  return notes.narrow([cells[screen]], () => ~lowBits(lowestCover(hidden.map((at) => view[at]))));
}

/** The clue already has all that it may see, so each lot that is seen must hide those right behind it. */
export const fullView: Finder<Strip> = {
  id: 'full-view',
  sites: ({ strips }) => strips,
  find(notes, strip) {
    if (notes.areDecided(strip.cells)) return undefined;
    const view = notes.along(strip.cells);
    const seen = surelySeen(notes.board, view);
    const tallest = 1 << (notes.board.rankCount - 1);
    const isTallestAmongThem = seen.some((at) => view[at] & tallest);
    if (seen.length + (isTallestAmongThem ? 0 : 1) !== strip.clue.value) return undefined;
    const firstPlace = isTallestAmongThem ? -1 : view.findIndex((mask) => mask & tallest);
    for (const [count, screen] of seen.entries()) {
      const isLast = count === seen.length - 1;
      const end = isLast ? (isTallestAmongThem ? view.length : firstPlace) : seen[count + 1];
      const gap: Gap = { screen, hidden: [], edge: isLast ? firstPlace : -1 };
      for (let at = screen + 1; at < end; at++) gap.hidden.push(at);
      const losses = (gap.hidden.length > 0 || gap.edge >= 0) && closeGap(notes, strip, view, gap);
      if (!losses) continue;
      return {
        technique: 'full-view',
        site: strip,
        losses,
        tell: (say) => ({
          idea: 'Count the buildings that are sure to be seen. If they are all that the clue allows, the others must hide.',
          text: tellFullView(say, strip, seen, gap, losses),
          focus: seen.map((at) => strip.cells[at]),
        }),
      };
    }
    return undefined;
  },
};

function tooTallAt(strip: Strip, at: number, ranks: number): Deduction {
  const { cells, clue } = strip;
  const losses = [{ cell: cells[at], ranks }];
  const tell = (say: Narrator): string => {
    const view = say.notes.along(cells);
    const shown = showable(say.board, view);
    const taller = buildingRanks(say.board) & ranksAbove(lowestBit(ranks));
    const [there, seen] = [view, shown].map(
      (masks) => masks.slice(at + 1).reduce((all, mask) => all | mask, 0) & taller,
    );
    const front = view.flatMap((_, before) => (before < at ? [before] : []));
    const names = [
      ...front.filter((before) => shown[before]).map((before) => say.building(cells[before], view[before])),
      say.cell(cells[at]),
      ...listBits(seen).map((rank) => say.the(rank)),
    ];
    const why = whyHidden(
      say,
      strip,
      view,
      front.filter((before) => !shown[before]),
    );
    if (taller & ~there)
      why.push(`${say.theEach(taller & ~there)} cannot stand behind ${say.cell(cells[at])}`);
    if (there & ~seen)
      why.push(`further back ${say.theEach(there & ~seen)} would be hidden by something taller`);
    const because = why.length > 0 ? `, because ${joinClauses(why)}` : '';
    return `${say.demand(clue)} With ${say.atLeast(ranks)} in ${say.cell(cells[at])} it would see at most ${inWords(names.length)} (${listInWords(names)})${because}. So ${say.losses(losses)}.`;
  };
  return {
    technique: 'hidden-heights',
    site: strip,
    losses,
    tell: (say) => ({
      idea: 'Some buildings cannot be seen any more, so those near the clue must be lower than it seems.',
      text: tell(say),
    }),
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
      let behind = 0;
      for (let further = at + 1; further < view.length; further++) behind |= shown[further];
      while (bitCount(behind) > wanted) behind &= behind - 1;
      const tooTall = bitCount(behind) < wanted ? ALL_RANKS : ranksAbove(lowestBit(behind) - 1);
      const ranks = view[at] & tooTall & buildingRanks(notes.board);
      if (ranks) return tooTallAt(strip, at, ranks);
      if (shown[at]) wanted--;
    }
    return undefined;
  },
};
