// The facts of rule 14: the fillings that remain, or the cases in which a candidate fails.
import type { Cell, Clue } from '../../data/puzzle.ts';
import type { DeadLine, FailedCase, Group } from '../../language/facts/cases.ts';
import type { Flaw } from '../../language/facts/flaws.ts';
import { hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { SightLine } from '../../model/board.ts';
import type { Case } from '../../model/step.ts';
import type { Telling } from '../core/finder.ts';
import type { Loss } from '../core/notes.ts';
import { analyseLine, countFillings, listFillings } from '../line/analysis.ts';
import { type Choice, completion, type LineFlaw, type Trace, traceToFlaw } from '../line/glance.ts';
import { type Branch, branchesAgainst, MAX_CASES } from '../line/proof.ts';
import type { Scene } from './scene.ts';

/** Why a cell cannot hold some ranks. */
export interface Refutation {
  loss: Loss;
  branches: Branch[];
}

interface ToldCase {
  facts: FailedCase;
  picture: Case;
}

function flawFacts(see: Scene, { house, cells }: SightLine, flaw: LineFlaw): Flaw {
  if (flaw.kind === 'empty') return { kind: 'emptyCell', cell: see.cellOf(cells[flaw.at]) };
  if (flaw.kind === 'no-place') return { kind: 'noPlace', value: see.value(flaw.rank) };
  const clues = see.cluesOf(house);
  return flaw.fromBack
    ? flaw.tell(see, clues[clues.length - 1], cells.toReversed())
    : flaw.tell(see, clues[0], cells);
}

/** Where tracing cell by cell misses the flaw, every cell that the branch has decided counts as forced. */
function traceOf(see: Scene, line: SightLine, { choices, masks, flaw }: Branch, supposed?: Loss): Trace {
  const start = line.cells.map((cell) => (cell === supposed?.cell ? supposed.ranks : see.notes.masks[cell]));
  for (const { at, rank } of choices) start[at] = 1 << rank;
  const forced = masks.flatMap((mask, at): Choice[] =>
    mask && hasAtMostOneBit(mask) && mask !== start[at] ? [{ by: 'place', at, rank: lowestBit(mask) }] : [],
  );
  return completion(see.board, line, start) ?? traceToFlaw(see.board, line, start) ?? { forced, masks, flaw };
}

/** The buildings that a flaw calls by their heights, although only the case has decided them. The tallest is seen anywhere. */
function decidedOnTheWay(see: Scene, flaw: Flaw, said: readonly Cell[]): FailedCase['forced'] {
  return (flaw.kind === 'wrongTotal' ? flaw.seen : []).flatMap(({ cell, value }) => {
    if (
      !cell ||
      value === undefined ||
      value === see.value(see.board.rankCount - 1) ||
      said.some(({ row, col }) => row === cell.row && col === cell.col)
    )
      return [];
    return hasAtMostOneBit(see.notes.masks[cell.row * see.board.size + cell.col])
      ? []
      : { by: 'place' as const, ...cell, value };
  });
}

function toldCase(see: Scene, line: SightLine, branch: Branch, supposed?: Loss): ToldCase {
  const trace = traceOf(see, line, branch, supposed);
  const { masks, isWhole } = trace;
  const named = (choices: readonly Choice[]): FailedCase['choices'] =>
    choices.map(({ by, at, rank }) => ({ by, ...see.mark(line.cells[at], rank) }));
  const [choices, forced] = [named(branch.choices), named(trace.forced)];
  const flaw = flawFacts(see, line, trace.flaw);
  const said = [...choices, ...forced, ...(supposed ? [see.cellOf(supposed.cell)] : [])];
  return {
    facts: {
      choices,
      forced: isWhole ? forced : [...forced, ...decidedOnTheWay(see, flaw, said)],
      reading: isWhole ? see.reading(masks) : undefined,
      flaw,
    },
    picture: { cells: see.cellsOf(line.cells), heights: see.reading(masks), fits: false },
  };
}

function cluesUsedIn(see: Scene, { house }: SightLine, cases: readonly ToldCase[]): Clue[] {
  const sides = cases.flatMap(({ facts }) => facts.flaw.clue?.side ?? []);
  return see.cluesOf(house).filter(({ side }) => sides.length === 0 || sides.includes(side));
}

export function tellRefutations(see: Scene, line: SightLine, refutations: readonly Refutation[]): Telling {
  const told = refutations.map(({ loss, branches }) =>
    branches.map((branch) => toldCase(see, line, branch, loss)),
  );
  const clues = cluesUsedIn(see, line, told.flat());
  const refuted = refutations.map(({ loss }, at) => ({
    cell: see.cellOf(loss.cell),
    values: see.values(loss.ranks),
    cases: told[at].map(({ facts }) => facts),
  }));
  return {
    reason: { kind: 'refutations', house: see.houseOf(line.house), clues, refuted },
    clues,
    cases: told.flat().map(({ picture }) => picture),
    isTerse: true,
  };
}

/** The clues that it takes to get down to the line's fillings: one, if the other adds nothing. */
function cluesNeeded(see: Scene, line: SightLine): Clue[] {
  const countWith = (clues: Partial<SightLine>): number =>
    analyseLine(see.board, { ...line, ...clues }, see.notes.masks).count;
  const clues = see.cluesOf(line.house);
  if (clues.length === 1) return clues;
  if (countWith({ back: 0 }) === countWith({})) return [clues[0]];
  return countWith({ front: 0 }) === countWith({}) ? [clues[1]] : clues;
}

export function tellFillings(see: Scene, line: SightLine): Telling {
  const clues = cluesNeeded(see, line);
  const fillings = listFillings(see.board, line, see.notes.masks).map((ranks) =>
    ranks.map((rank) => see.value(rank)),
  );
  const isOpen = see.notes.along(line.cells).map((mask) => !hasAtMostOneBit(mask));
  const lacking = fillings[0].filter((_, at) => isOpen[at]).sort((a, b) => a - b);
  return {
    reason: { kind: 'fillings', house: see.houseOf(line.house), clues, fillings, lacking },
    clues,
    cases: fillings.map((heights) => ({ cells: see.cellsOf(line.cells), heights, fits: true })),
    isTerse: true,
  };
}

/** The fillings with the tallest in one of these places, and what they put in the `shown` cells. */
function groupOf(see: Scene, line: SightLine, places: readonly number[], shown: readonly number[]): Group {
  const { board, notes } = see;
  const supposed = { cell: places[0], ranks: 1 << (board.rankCount - 1) };
  const [branch] = (places.length === 1 && branchesAgainst(notes, line, 1, supposed)) || [];
  const failure = branch && toldCase(see, line, branch, supposed).facts;
  const masks = notes.masks.map((mask, cell) => (places.includes(cell) ? mask : mask & ~supposed.ranks));
  const count = countFillings(board, line, masks);
  const { support } = analyseLine(board, line, masks);
  const held = shown.map((cell) => ({
    cell: see.cellOf(cell),
    values: see.values(support[line.cells.indexOf(cell)]),
  }));
  return { places: see.cellsOf(places), failure, count, held };
}

/** The last resort: the fillings summed up by where the tallest stands. */
function groupsByTallest(see: Scene, line: SightLine, shown: readonly number[]): Group[] {
  const places = see.notes.placesOf(line.cells, 1 << (see.board.rankCount - 1));
  const groupSize = Math.ceil(places.length / MAX_CASES);
  const groups: Group[] = [];
  for (let first = 0; first < places.length; first += groupSize) {
    groups.push(groupOf(see, line, places.slice(first, first + groupSize), shown));
  }
  return groups;
}

export function tellGroups(see: Scene, line: SightLine, losses: readonly Loss[]): Telling {
  const clues = see.cluesOf(line.house);
  const groups = groupsByTallest(
    see,
    line,
    losses.map(({ cell }) => cell),
  );
  return { reason: { kind: 'groups', house: see.houseOf(line.house), clues, groups }, clues };
}

/** Why no filling of the line is left. */
export function tellDeadLine(see: Scene, line: SightLine): { facts: DeadLine; cases: Case[] } {
  const told = branchesAgainst(see.notes, line)?.map((branch) => toldCase(see, line, branch));
  const about = { house: see.houseOf(line.house), clues: cluesUsedIn(see, line, told ?? []) };
  if (!told) return { facts: { ...about, groups: groupsByTallest(see, line, []) }, cases: [] };
  return {
    facts: { ...about, cases: told.map(({ facts }) => facts) },
    cases: told.map(({ picture }) => picture),
  };
}
