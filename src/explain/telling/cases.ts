// The words of rule 14: the fillings that remain, or the cases in which a candidate fails.
import { bitCount, listBits } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import { listInWords } from '../../model/names.ts';
import type { Clue } from '../../model/puzzle.ts';
import type { Loss } from '../core/notes.ts';
import { stripsOf, type Telling } from '../core/rule.ts';
import { analyseLine, listFillings } from '../line/analysis.ts';
import { type Case, type Choice, MAX_CASES, Prover } from '../line/proof.ts';
import { byCases, capitalized, inWords, joinClauses, type Narrator, several } from './narrator.ts';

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
  const sides = cases.flatMap(({ flaw }) => ('tally' in flaw ? [clueAt(say, line, flaw.fromBack).side] : []));
  return cluesOf(say, line).filter(({ side }) => sides.length === 0 || sides.includes(side));
}

function demands(say: Narrator, line: SightLine, [first, second]: readonly Clue[]): string {
  if (!second) return say.demand(first);
  const [near, far] = say.board.puzzle.sums
    ? [`a sum of ${first.value}`, second.value]
    : [several(first.value, 'building'), inWords(second.value)];
  return `${capitalized(say.house(line.house))} must show ${near} from the ${first.side} and ${far} from the ${second.side}.`;
}

function tellFlaw(say: Narrator, line: SightLine, { masks, flaw }: Case): string {
  if (flaw.kind === 'empty') return `nothing is left for ${say.cell(line.cells[flaw.at])}`;
  if (flaw.kind === 'no-place') return `there is no room for ${say.the(flaw.rank)}`;
  const { positions, ranks, weights, total } = flaw.tally;
  const names = positions
    .map((at) => (flaw.fromBack ? masks.length - 1 - at : at))
    .map((at) => say.building(line.cells[at], masks[at]))
    .concat(listBits(ranks).map((rank) => say.the(rank)));
  const sum = weights.length > 1 ? `${weights.join(' + ')} = ${total}` : total;
  const seen = `${flaw.kind === 'too-few' ? 'at most' : 'at least'} ${say.board.puzzle.sums ? sum : inWords(total)}`;
  return `the ${clueAt(say, line, flaw.fromBack).side} clue sees ${seen} (${listInWords(names)})`;
}

function condition(say: Narrator, line: SightLine, { by, at, rank }: Choice): string {
  const cell = say.cell(line.cells[at]);
  return by === 'height' ? `${say.the(rank)} is in ${cell}` : `${cell} is ${say.height(rank)}`;
}

/** "If the 7 is in r3c4, the row reads 2 · · 7 · 1 and the left clue sees …" */
function tellCase(say: Narrator, line: SightLine, supposed: readonly string[], found: Case): string {
  const conditions = [...supposed, ...found.choices.map((choice) => condition(say, line, choice))];
  const isWorthWriting = 'tally' in found.flaw || found.flaw.kind === 'no-place';
  const reading =
    isWorthWriting && found.masks.filter((mask) => bitCount(mask) === 1).length > 1
      ? `the ${say.kind(line.house)} reads ${say.pattern(found.masks)} and `
      : '';
  const opening = conditions.length > 0 ? `If ${listInWords(conditions)},` : 'But';
  return `${opening} ${reading}${tellFlaw(say, line, found)}.`;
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
  const supposing = ({ cell, ranks }: Loss): string => `${say.cell(cell)} is ${say.heights(ranks, 'or')}`;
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
    refutations.length === 1 && cases.length > 1
      ? byCases(
          `${opening} Suppose ${supposing(loss)}. Then ${alternatives(say, line, cases)}.`,
          cases.map((found) => tellCase(say, line, [], found)),
          `Every case fails, so ${say.losses(losses)}.`,
        )
      : byCases(
          opening,
          refutations.flatMap((each) =>
            each.cases.map((found) => tellCase(say, line, [supposing(each.loss)], found)),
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
  const opening = `${demands(say, line, clues)} With the candidates left, only ${several(fillings.length, 'filling')} ${fillings.length > 1 ? 'do' : 'does'} that, ${reading}:`;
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

/** The last resort: the fillings in groups by where the tallest stands, each with what it puts in the cells concerned. */
function groupsByTallest(say: Narrator, line: SightLine, shown: readonly number[]): string[] {
  const { board, notes } = say;
  const top = board.rankCount - 1;
  const places = notes.placesOf(line.cells, 1 << top);
  const groupSize = Math.ceil(places.length / MAX_CASES);
  const groups: string[] = [];
  for (let first = 0; first < places.length; first += groupSize) {
    const group = places.slice(first, first + groupSize);
    const masks = notes.masks.map((mask, cell) => (group.includes(cell) ? mask : mask & ~(1 << top)));
    const { count, support } = analyseLine(board, line, masks);
    const held = shown.map(
      (cell) => `${say.cell(cell)} is ${say.heights(support[line.cells.indexOf(cell)], 'or')}`,
    );
    const found =
      count === 0
        ? 'no filling fits'
        : `${several(count, 'filling')} ${count > 1 ? 'fit, in which' : 'fits, in which'} ${joinClauses(held)}`;
    groups.push(`With ${say.the(top)} in ${say.cells(group, 'or')}, ${found}.`);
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
  const cases = new Prover(say.board, line).refute(say.notes.along(line.cells), MAX_CASES);
  const clues = cluesUsedIn(say, line, cases ?? []);
  const opening = demands(say, line, clues);
  const closing = `So ${say.house(line.house)} cannot be completed.`;
  if (!cases) return { text: byCases(opening, groupsByTallest(say, line, []), closing), clues };
  const lines = cases.map((found) => tellCase(say, line, [], found));
  if (cases.length === 1) return { text: `${opening} ${lines[0]}`, clues };
  return { text: byCases(`${opening} Now ${alternatives(say, line, cases)}.`, lines, closing), clues };
}
