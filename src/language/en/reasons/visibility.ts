// Arguments about what a counting clue can still see.
import type { Struck } from '../../../data/facts.ts';
import { cellsIn, valuesIn } from '../../facts/struck.ts';
import {
  type BehindTallest,
  type FullView,
  type HiddenHeights,
  type InOrder,
  keepsFew,
  type LowBehind,
  type Screen,
  type Staircase,
  type Unseen,
} from '../../facts/visibility.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { inWords, joinClauses, noneOf, type Phrases } from './phrases.ts';

function whyUnseen(say: Phrases, { parks, low, tallest }: Unseen): string[] {
  const clauses: string[] = [];
  if (parks.length > 0) clauses.push(`${say.cells(parks)} ${parks.length > 1 ? 'are parks' : 'is a park'}`);
  if (low.length > 0) clauses.push(`${say.cells(low)} ${low.length > 1 ? 'are' : 'is'} too low to show`);
  if (tallest) {
    const place = tallest.isPlaced ? 'in' : 'stands no further back than';
    clauses.push(
      `${say.the(say.top)} ${place} ${say.cell(tallest.cell)} ${tallest.isPlaced ? '' : 'and '}hides everything behind it`,
    );
  }
  return clauses;
}

/** A walkthrough has recalled where the tallest can be. */
function briefly(say: Phrases, unseen: Unseen): string[] {
  return whyUnseen(say, { ...unseen, tallest: undefined });
}

const aside = (clauses: readonly string[]): string =>
  clauses.length > 0 ? ` (${joinClauses(clauses)})` : '';

export function staircase(facts: Staircase, say: Phrases, struck: Struck[]): Wording {
  const { clue, stairs, unseen, cornered } = facts;
  const why = whyUnseen(say, unseen);
  const reasons = briefly(say, unseen);
  const isRun = reasons.length === 0 && stairs.length > 1 && unseen.tallest?.isPlaced !== false;
  const lots = isRun
    ? `must see ${stairs.length > 2 ? `all ${inWords(stairs.length)}` : 'both'} cells up to ${say.cell(stairs[stairs.length - 1])}`
    : `has only ${say.cells(stairs)} left to see${aside(reasons)}`;
  const held = struck.map(({ cell, kept }) => `${say.cell(cell)} is ${say.heights(kept, 'or')}`);
  const isNarrow = keepsFew(struck);
  const rise =
    stairs.length > 1 ? 'So each of these holds a building taller than all before it' : 'So it is seen';
  const limits = cornered
    .map((mark) => `, and ${say.the(mark.value)} has no place behind ${say.cell(mark)}`)
    .join('');
  return {
    idea: 'Count the lots that can still be seen. If the clue needs them all, they rise like stairs.',
    text: `${say.demand(clue)} Only ${say.cells(stairs)} can be seen${why.length > 0 ? `: ${joinClauses(why)}` : ''}. ${rise}${limits}, which means that ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} ${lots}, so ${stairs.length > 1 ? 'they rise like stairs' : 'it shows'}${limits}: ${isNarrow ? joinClauses(held) : say.losses(struck)}.`,
    briefNamesLeftovers: isNarrow,
  };
}

function fullOpenings({ clue, seen }: FullView, say: Phrases): { long: string; short: string } {
  return {
    long: `${say.demand(clue)} It always sees ${say.buildings(seen)}, so no other may show.`,
    short: `${capitalized(say.clue(clue))} will see ${say.buildings(seen)}`,
  };
}

const FULL_VIEW =
  'Count the buildings that are sure to be seen. If they are all that the clue allows, the others must hide.';

export function tallScreen(facts: Screen, say: Phrases, struck: Struck[]): Wording {
  const { screen, hidden, least, peak } = facts;
  const { long, short } = fullOpenings(facts, say);
  const which = ['which is', 'the taller of which is'][hidden.length - 1] ?? 'the tallest of which is';
  const task = `${say.cell(screen)} must hide ${say.cells(hidden)}`;
  const height = least > hidden.length ? `, ${which} at least ${say.height(least)}` : '';
  return {
    idea: FULL_VIEW,
    text: `${long} So ${task}, ${which} at least ${say.height(least)}. Therefore ${say.losses(struck)}.`,
    brief: `${short}, so ${peak ? `${say.cell(screen)} must hide ${say.the(least)} in ${say.cell(peak)}` : task + height}: ${say.losses(struck)}.`,
  };
}

export function lowBehind(facts: LowBehind, say: Phrases, struck: Struck[]): Wording {
  const { screen, most, mayBeTallest } = facts;
  const { long, short } = fullOpenings(facts, say);
  const tooTall = valuesIn(struck);
  const places = say.cells(cellsIn(struck), 'or');
  const bound = tooTall.includes(most) ? 'which would be lower' : `which is at most ${say.height(most)}`;
  const limit =
    screen.value === undefined
      ? `${say.cell(screen.cell)}${most < say.top ? `, ${bound}` : ''}`
      : `${say.the(most)} in ${say.cell(screen.cell)}`;
  const isCapped = screen.value === undefined && most < say.top;
  const cap =
    screen.value === undefined
      ? `${say.cell(screen.cell)}${isCapped ? `, which is at most ${say.height(most)}` : ''}`
      : say.the(most);
  // After "which is at most 4", "and cannot be 4" would seem to be said of the screen.
  const isAlike = struck.every(({ values }) => values.length === tooTall.length);
  const lost = say.heights(tooTall, 'or');
  const result =
    isAlike && !isCapped
      ? `, and cannot be ${lost}`
      : `: ${isAlike && struck.length > 1 ? `${noneOf(struck.length)} can be ${lost}` : say.losses(struck)}`;
  const heights = listInWords(
    tooTall.map((value) => say.a(value)),
    'or',
  );
  return {
    idea: FULL_VIEW,
    text: `${long} But ${heights} in ${places} would show over ${limit}. So ${say.losses(struck)}.`,
    brief: `${short}, so ${say.cells(cellsIn(struck))} must be ${mayBeTallest ? `${say.the(say.top)} or else ` : ''}lower than ${cap}${result}.`,
  };
}

const BEHIND_TALLEST =
  'Once a clue has all that it may see, a building that nothing else can hide must stand behind the tallest.';

export function roomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [tall, top] = [say.theEach(facts.tall), say.the(say.top)];
  const places = say.cells(cellsIn(struck), 'or');
  return {
    idea: BEHIND_TALLEST,
    text: `${long} As ${say.cell(facts.screen)} is lower than ${tall}, only ${top} can hide ${facts.tall.length > 1 ? 'them' : 'it'}. Behind ${places} there is no place for that, so ${say.losses(struck)}.`,
    brief: `${short}, so ${tall} must stand behind ${top}. That keeps ${top} out of ${say.cells(cellsIn(struck))}.`,
  };
}

export function noRoomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [value] = facts.tall;
  const reason = `${say.the(value)} has no place behind ${say.the(say.top)}`;
  const result = `${say.cell(facts.screen)} is at least ${say.height(value)}`;
  return {
    idea: BEHIND_TALLEST,
    text: `${long} But ${reason}, so ${result}, to be that building or to hide it: ${say.losses(struck)}.`,
    brief: `${short}, and ${reason}, so ${value === say.top - 1 ? `it must be the one in ${say.cell(facts.screen)}` : result}.`,
  };
}

export function hiddenHeights(facts: HiddenHeights, say: Phrases, struck: Struck[]): Wording {
  const { clue, seen, unseen, absent, covered } = facts;
  const [{ cell, values }] = struck;
  const why = whyUnseen(say, unseen);
  if (absent.length > 0) why.push(`${say.theEach(absent)} cannot stand behind ${say.cell(cell)}`);
  if (covered.length > 0) why.push(`further back ${say.theEach(covered)} would be hidden`);
  const view = `at most ${inWords(seen.length)} (${say.buildings(seen)})${why.length > 0 ? `, as ${joinClauses(why)}` : ''}`;
  return {
    idea: 'Some buildings cannot be seen any more, so those near the clue must be lower than it seems.',
    text: `${say.demand(clue)} With ${say.atLeast(values)} in ${say.cell(cell)} it would see ${view}. So ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} rules out ${say.candidates(struck)}: it would see ${view}.`,
  };
}

export function inOrder({ clue, front, unseen, heights }: InOrder, say: Phrases, struck: Struck[]): Wording {
  const behind = `${say.buildings(front)}${aside(briefly(say, unseen))}`;
  const order = say.heights(heights);
  return {
    idea: 'Count the heights that can still be seen. If the clue needs them all, they stand in rising order.',
    text: `${say.demand(clue)} Behind ${behind}, only ${order} can be seen. It needs them all, so they stand in that order, and ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} needs ${order} in that order behind ${behind}, so ${say.losses(struck)}.`,
  };
}
