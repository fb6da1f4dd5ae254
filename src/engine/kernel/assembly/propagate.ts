// Removes candidates until nothing more follows: cheap singles first, then the exact filter of a clued line.
import { CLUES, HOUSES_OF_SLOT, houseCount, MAX_HOUSES, writeCell } from './board';
import { CHANGED, filteredLine, IS_OPEN, NO_FILLING } from './line-cache';
import { CONTRADICTION, findSingles, THINNED } from './singles';

/** Per house, an f32: one more than the contradictions found there. The search branches where they are. */
export const FAILURES: usize = memory.data(MAX_HOUSES * 4, 16);

// Sets of houses, a bit each.
let awaitingSingles: u64 = 0;
let awaitingFilter: u64 = 0;
/** The lines whose clues can still be broken. */
export let openLines: u64 = 0;

export function setOpenLines(lines: u64): void {
  openLines = lines;
}

export function startPropagation(): void {
  awaitingSingles = ((<u64>1) << houseCount) - 1;
  awaitingFilter = awaitingSingles;
  openLines = 0;
  for (let house = 0; house < MAX_HOUSES; house++) store<f32>(house << 2, 1, FAILURES);
  for (let house = 0; house < houseCount; house++) {
    openLines |= (<u64>(load<u16>(house << 1, CLUES) !== 0)) << house;
  }
}

export function setCandidates(slot: i32, mask: i32): void {
  inline.always(writeCell(slot, mask));
  const houses = load<u64>(slot << 3, HOUSES_OF_SLOT);
  awaitingSingles |= houses;
  awaitingFilter |= houses;
}

function copyChanges(house: i32, masks: usize, positions: i32): void {
  for (let rest = positions; rest !== 0; rest &= rest - 1) {
    const position = ctz(rest);
    inline.always(setCandidates((house << 4) + position, load<u16>(masks + (position << 1))));
  }
}

function applySingles(house: i32): bool {
  awaitingSingles &= ~((<u64>1) << house);
  const changed = findSingles(house);
  if (changed === CONTRADICTION) return false;
  inline.always(copyChanges(house, THINNED, changed));
  return true;
}

function applyFilter(house: i32): bool {
  const answer = filteredLine(house);
  const changed = <i32>load<u16>(answer, CHANGED);
  if (changed === NO_FILLING) return false;
  inline.always(copyChanges(house, answer, changed));
  // The filter is exact, so its own changes leave nothing to find in this house.
  const others = ~((<u64>1) << house);
  awaitingSingles &= others;
  awaitingFilter &= others;
  openLines &= others | ((<u64>load<u16>(answer, IS_OPEN)) << house);
  return true;
}

/** The first member after `previous`, going round, so that changes gather before a house has its next turn. */
function nextHouse(houses: u64, previous: i32): i32 {
  return (previous + 1 + <i32>ctz(rotr(houses, previous + 1))) & 63;
}

function fail(house: i32): bool {
  store<f32>(house << 2, load<f32>(house << 2, FAILURES) + 1, FAILURES);
  awaitingSingles = 0;
  awaitingFilter = 0;
  return false;
}

/** False on a contradiction. */
export function propagate(): bool {
  let house = -1;
  let line = -1;
  while ((awaitingSingles | (awaitingFilter & openLines)) !== 0) {
    if (awaitingSingles !== 0) {
      house = nextHouse(awaitingSingles, house);
      if (!applySingles(house)) return fail(house);
    } else {
      line = nextHouse(awaitingFilter & openLines, line);
      if (!applyFilter(line)) return fail(line);
    }
  }
  awaitingFilter = 0;
  return true;
}
