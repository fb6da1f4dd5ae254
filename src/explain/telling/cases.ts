// The words of rule 14: the fillings that remain, or the cases in which a candidate fails.

import type { Clue } from '../../data/puzzle.ts';
import { capitalized, listInWords } from '../../language/en/names.ts';
import { bitCount } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Telling } from '../core/finder.ts';
import type { Loss } from '../core/notes.ts';
import { stripsOf } from '../core/sites.ts';
import { analyseLine, listFillings } from '../line/analysis.ts';
import { type Case, type Choice, casesAgainst, MAX_CASES } from '../line/proof.ts';
import { byCases, inWords, joinClauses, type Narrator, several } from './narrator.ts';

/** Why a cell cannot hold some ranks. */
export interface Refutation {
  loss: Loss;
  cases: Case[];
}

function cluesOf(say: Narrator, line: SightLine): Clue[] {
  return stripsOf(say.board, line).map(({ clue }) => clue);
}

function clueAt(say: Narrator, line: SightLine, fromBack: boolean): Clue {
  return cluesOf(say, line)[fromBack && line.front ? 1 : 0];
}

function cluesUsedIn(say: Narrator, line: SightLine, cases: readonly Case[]): Clue[] {
  const sides = cases.flatMap(({ flaw }) => ('bound' in flaw ? [clueAt(say, line, flaw.fromBack).side] : []));
  return cluesOf(say, line).filter(({ side }) => sides.length === 0 || sides.includes(side));
}

function demands(say: Narrator, line: SightLine, [first, second]: readonly Clue[]): string {
  if (!second) return say.demand(first);
  const [near, far] = say.board.puzzle.sums
    ? [`a sum of ${first.value}`, second.value]
    : [several(first.value, 'building'), inWords(second.value)];
  return `${capitalized(say.house(line.house))} must show ${near} from the ${first.side} and ${far} from the ${second.side}${say.board.puzzle.sums ? say.worths() : ''}.`;
}

function tellFlaw(say: Narrator, line: SightLine, { masks, flaw }: Case, clues: readonly Clue[]): string {
  if (flaw.kind === 'empty') return `nothing is left for ${say.cell(line.cells[flaw.at])}`;
  if (flaw.kind === 'no-place') return `there is no room for ${say.the(flaw.rank)}`;
  const { witnesses, total } = flaw.bound;
  const [cells, view] = flaw.fromBack ? [line.cells.toReversed(), masks.toReversed()] : [line.cells, masks];
  const names = witnesses.map(({ rank, at }) =>
    at === undefined ? say.the(rank) : say.building(cells[at], view[at]),
  );
  const amount = say.board.puzzle.sums ? say.sum(witnesses.map(({ rank }) => rank)) : inWords(total);
  const viewer = clues.length > 1 ? `the ${clueAt(say, line, flaw.fromBack).side} clue` : 'the clue';
  return `${viewer} sees ${flaw.kind === 'too-few' ? 'at most' : 'at least'} ${amount} (${listInWords(names)})`;
}

function condition(say: Narrator, line: SightLine, { by, at, rank }: Choice): string {
  const cell = say.cell(line.cells[at]);
  return by === 'height' ? `${say.the(rank)} is in ${cell}` : `${cell} is ${say.height(rank)}`;
}

/** "If the 7 is in r3c4, the row reads 2 · · 7 · 1 and the left clue sees …" */
function tellCase(
  say: Narrator,
  line: SightLine,
  found: Case,
  clues: readonly Clue[],
  supposed?: Loss,
): string {
  const conditions = found.choices.map((choice) => condition(say, line, choice));
  if (supposed && !isSplitBy(line, found, supposed)) conditions.unshift(supposition(say, supposed));
  const decidedIn = (masks: readonly number[]): number => masks.filter((mask) => bitCount(mask) === 1).length;
  const isNews =
    decidedIn(found.masks) > decidedIn(say.notes.along(line.cells)) + Math.min(1, conditions.length);
  const reading =
    isNews && found.flaw.kind !== 'empty'
      ? `the ${say.kind(line.house)} must read ${say.pattern(found.masks)}, and `
      : '';
  const opening = conditions.length > 0 ? `If ${listInWords(conditions)},` : 'But now';
  return `${opening} ${reading}${tellFlaw(say, line, found, clues)}.`;
}

function supposition(say: Narrator, { cell, ranks }: Loss): string {
  return `${say.cell(cell)} is ${say.heights(ranks, 'or')}`;
}

/** Whether a case starts by picking one of the supposed ranks, which makes it needless to state them. */
function isSplitBy(line: SightLine, { choices: [first] }: Case, { cell }: Loss): boolean {
  return first?.by === 'place' && line.cells[first.at] === cell;
}

/** "the 7 is in r3c4 or r3c5": what the first split of some cases goes through. */
function alternatives(say: Narrator, line: SightLine, cases: readonly Case[]): string {
  const choices = cases.map(({ choices: [first] }) => first);
  const [{ by, at, rank }] = choices;
  if (by === 'height') {
    return `${say.the(rank)} can only be in ${say.cells([...new Set(choices.map((choice) => line.cells[choice.at]))], 'or')}`;
  }
  const ranks = choices.reduce((all, choice) => all | (1 << choice.rank), 0);
  return `${say.cell(line.cells[at])} can only be ${say.heights(ranks, 'or')}`;
}

export function tellRefutations(say: Narrator, line: SightLine, refutations: readonly Refutation[]): Telling {
  const clues = cluesUsedIn(
    say,
    line,
    refutations.flatMap(({ cases }) => cases),
  );
  const losses = mergeLosses(refutations.map(({ loss }) => loss));
  const [{ loss, cases }] = refutations;
  const opening = demands(say, line, clues);
  const closing = `So ${say.losses(losses)}.`;
  const text =
    refutations.length === 1 && cases.length > 1 && !isSplitBy(line, cases[0], loss)
      ? byCases(
          `${opening} Suppose ${supposition(say, loss)}. Then ${alternatives(say, line, cases)}.`,
          cases.map((found) => tellCase(say, line, found, clues)),
          `Every case fails, so ${say.losses(losses)}.`,
        )
      : byCases(
          opening,
          refutations.flatMap((each) =>
            each.cases.map((found) => tellCase(say, line, found, clues, each.loss)),
          ),
          closing,
        );
  const tried = say.cells(losses.map(({ cell }) => cell));
  return {
    idea: `Try the candidates of ${tried}, and count what the ${clues.length > 1 ? 'clues' : 'clue'} would see.`,
    text,
    clues,
  };
}

export function mergeLosses(losses: readonly Loss[]): Loss[] {
  const merged = new Map<number, number>();
  for (const { cell, ranks } of losses) merged.set(cell, (merged.get(cell) ?? 0) | ranks);
  return [...merged].map(([cell, ranks]) => ({ cell, ranks }));
}

/** The clues that it takes to get down to the line's fillings: one, if the other adds nothing. */
function cluesNeeded(say: Narrator, line: SightLine): Clue[] {
  const countWith = (clues: Partial<SightLine>): number =>
    analyseLine(say.board, { ...line, ...clues }, say.notes.masks).count;
  const clues = cluesOf(say, line);
  if (clues.length === 1) return clues;
  if (countWith({ back: 0 }) === countWith({})) return [clues[0]];
  return countWith({ front: 0 }) === countWith({}) ? [clues[1]] : clues;
}

export function tellFillings(say: Narrator, line: SightLine, losses: readonly Loss[]): Telling {
  const clues = cluesNeeded(say, line);
  const fillings = listFillings(say.board, line, say.notes.masks).map((ranks) =>
    ranks.map((rank) => say.symbol(rank)).join(' '),
  );
  const reading = line.house < say.board.size ? 'left to right' : 'top to bottom';
  const opening = `${demands(say, line, clues)} ${clues.length > 1 ? 'Its' : `The ${say.kind(line.house)}'s`} candidates allow that in only ${several(fillings.length, 'way')} (${reading}):`;
  return {
    idea: `List the ways to complete ${say.house(line.house)}; there ${fillings.length > 1 ? 'are' : 'is'} only ${inWords(fillings.length)}.`,
    text: byCases(
      opening,
      fillings.length > 1 ? fillings : [`${fillings[0]}.`],
      `So ${say.outcome(losses)}.`,
    ),
    clues,
    namesLeftovers: true,
  };
}

/** The fillings with the tallest in one of these places, and what they put in the `shown` cells. */
function tellGroup(
  say: Narrator,
  line: SightLine,
  places: readonly number[],
  shown: readonly number[],
): string {
  const { board, notes } = say;
  const top = board.rankCount - 1;
  const supposed = { cell: places[0], ranks: 1 << top };
  const flawed = places.length === 1 ? casesAgainst(notes, line, 1, supposed) : undefined;
  if (flawed) return tellCase(say, line, flawed[0], cluesOf(say, line), supposed);
  const masks = notes.masks.map((mask, cell) => (places.includes(cell) ? mask : mask & ~(1 << top)));
  const { count, support } = analyseLine(board, line, masks);
  const opening = `With ${say.the(top)} in ${say.cells(places, 'or')}`;
  if (count === 0) return `${opening}, no filling fits.`;
  const held = shown.map(
    (cell) => `${say.cell(cell)} is ${say.heights(support[line.cells.indexOf(cell)], 'or')}`,
  );
  return `${opening}, ${several(count, 'filling')} ${count > 1 ? 'fit' : 'fits'}, in which ${joinClauses(held)}.`;
}

/** The last resort: the fillings summed up by where the tallest stands. */
function groupsByTallest(say: Narrator, line: SightLine, shown: readonly number[]): string[] {
  const places = say.notes.placesOf(line.cells, 1 << (say.board.rankCount - 1));
  const groupSize = Math.ceil(places.length / MAX_CASES);
  const groups: string[] = [];
  for (let first = 0; first < places.length; first += groupSize) {
    groups.push(tellGroup(say, line, places.slice(first, first + groupSize), shown));
  }
  return groups;
}

export function tellGroups(say: Narrator, line: SightLine, losses: readonly Loss[]): Telling {
  const clues = cluesOf(say, line);
  const tallest = say.the(say.board.rankCount - 1);
  const groups = groupsByTallest(
    say,
    line,
    losses.map(({ cell }) => cell),
  );
  return {
    idea: `Go through the ways to complete ${say.house(line.house)}, by where ${tallest} stands.`,
    text: byCases(demands(say, line, clues), groups, `So ${say.losses(losses)}.`),
    clues,
  };
}

/** Why no filling of the line is left. */
export function tellDeadLine(say: Narrator, line: SightLine): { text: string; clues: Clue[] } {
  const cases = casesAgainst(say.notes, line);
  const clues = cluesUsedIn(say, line, cases ?? []);
  const opening = demands(say, line, clues);
  const closing = `So ${say.house(line.house)} cannot be completed.`;
  if (!cases) return { text: byCases(opening, groupsByTallest(say, line, []), closing), clues };
  const lines = cases.map((found) => tellCase(say, line, found, clues));
  if (cases.length === 1) return { text: `${opening} ${lines[0]}`, clues };
  return { text: byCases(`${opening} Now ${alternatives(say, line, cases)}.`, lines, closing), clues };
}
