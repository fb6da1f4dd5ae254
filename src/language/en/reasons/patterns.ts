// Finned fish, almost locked sets, and the patterns that rest on there being one solution.
import type { Struck } from '../../../data/facts.ts';
import { inReadingOrder } from '../../../data/marking.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { AlsXz, FinnedFish, UniqueRectangle } from '../../facts/patterns.ts';
import { cellsIn } from '../../facts/struck.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { named, oneOf } from './links.ts';
import { inWords, type Phrases } from './phrases.ts';

export function finnedFish(fish: FinnedFish, say: Phrases, struck: Struck[]): Wording {
  const { technique, value, fins } = fish;
  const [bases, covers] = [fish.bases, fish.covers].map((lines) =>
    say.numbered(
      lines[0].kind,
      lines.map(({ index }) => index),
    ),
  );
  const victims = say.cells(cellsIn(struck));
  const [fin, aFin] = fins.length > 1 ? ['the fins', 'a fin'] : ['the fin', 'the fin'];
  return named(technique, {
    where: `Look at ${bases}.`,
    idea: `But for a spare place or two, they have ${say.the(value)} in only ${inWords(fish.covers.length)} ${fish.covers[0].kind}s. See what holds either way.`,
    text: `In ${bases}, ${say.the(value)} can only go in ${covers}, or in ${fin} ${say.cells(fins)}. Either ${aFin} is ${say.height(value)}, or these ${fish.bases[0].kind}s use up the ${say.symbol(value)} of each of those ${fish.covers[0].kind}s. Each case rules out ${say.a(value)} in ${victims}.`,
  });
}

export function alsXz({ sets, x, z }: AlsXz, say: Phrases, struck: Struck[]): Wording {
  const [one, other] = sets.map(({ cells, values }) =>
    cells.length === 1
      ? `${say.cells(cells)} is ${say.heights(values, 'or')}`
      : `${say.cells(cells)} hold ${inWords(cells.length)} of ${say.heights(values)}`,
  );
  const places = sets.map(({ cells, house }) => (cells.length === 1 ? say.cells(cells) : say.house(house)));
  return named('als-xz', {
    where: `Look at ${listInWords([...new Set(places)])}.`,
    idea: 'Find two sets of cells, each with one candidate more than it has cells, that cannot both hold the same one.',
    text: `Take two sets: ${one}; ${other}. Only one set can have ${say.a(x.value)}, as its places (${say.cells(x.cells)}) rule each other out. The other set then uses all the rest. So ${oneOf(z, say, struck)}.`,
  });
}

function wayOut({ corners, pair, roof, way }: UniqueRectangle, say: Phrases, struck: Struck[]): string {
  const one = say.cells(roof, 'or');
  if (way.kind === 'corner') return `All but ${one} have nothing else, so ${say.losses(struck)}.`;
  if (way.kind === 'extra') {
    const spot = { cells: roof, value: way.value };
    return `Their only other candidate is ${say.the(way.value)}. So ${oneOf(spot, say, struck)}.`;
  }
  if (way.kind === 'subset')
    return `So ${one} holds something else, and together with ${say.cells(way.partners)} uses up ${say.heights(way.values)} in ${say.house(way.house)}: ${say.losses(struck)}.`;
  const floor = corners.filter(
    (corner) => !roof.some(({ row, col }) => row === corner.row && col === corner.col),
  );
  const other = pair[0] === way.value ? pair[1] : pair[0];
  const houses = listInWords(way.houses.map((house) => say.house(house)));
  return way.houses.length > 1
    ? `${capitalized(say.a(other))} in ${say.cell(corners[2])} would complete that pattern: ${houses} could put ${say.the(way.value)} only in the next corners, leaving ${say.height(other)} for ${say.cell(corners[0])}. So ${say.losses(struck)}.`
    : `Now ${say.cells(floor)} have nothing else, and ${houses} has its ${say.name(way.value)} in ${one}. So the other of those two must not be ${say.height(other)}: ${say.losses(struck)}.`;
}

export function uniqueRectangle(rectangle: UniqueRectangle, say: Phrases, struck: Struck[]): Wording {
  const corners = say.cells(rectangle.corners.toSorted(inReadingOrder));
  const pair = say.heights(rectangle.pair);
  return named('unique-rectangle', {
    where: `Look at ${corners}.`,
    idea: `The puzzle has one solution, so these four cannot hold just ${pair}, which could swap. See what prevents it.`,
    text: `If ${corners} held only ${pair}, those could swap, but this puzzle has just one solution. ${wayOut(rectangle, say, struck)}`,
  });
}

export function bugPlusOne({ cell, value }: { cell: Cell; value: number }, say: Phrases): Wording {
  const name = say.cell(cell);
  return named('bug-plus-one', {
    where: `Look at ${name}, the only cell with three candidates.`,
    idea: 'If every candidate came in pairs, the puzzle could not have just one solution. Find the odd one out.',
    text: `But for ${say.the(value)} in ${name}, every open cell has two candidates, and every candidate two places wherever it is missing. Then taking the other candidate everywhere would give a second solution. So ${name} is ${say.height(value)}.`,
  });
}
