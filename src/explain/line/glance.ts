// What a reader sees in one line without trying anything: the cells that are forced, and plain flaws.
import { bitCount, hasAtMostOneBit, highestBit, lowBits, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import { copiesOf, singleRanks } from '../core/notes.ts';
import { clueRuleOf } from '../core/sites.ts';
import { analyseLine, type CluedCells } from './analysis.ts';
import { type ClueFlaw, type FlawFinder, hopelessFront, wrongTotal } from './clue-flaw.ts';
import { RULE_PARTS } from './rules.generated.ts';
import type { View } from './view.ts';

export type LineFlaw =
  | { kind: 'empty'; at: number }
  | { kind: 'no-place'; rank: number }
  | { kind: 'clue'; fromBack: boolean; tell: ClueFlaw };

/** A rank at a position, found by asking where the height goes or what the place holds. */
export interface Choice {
  by: 'height' | 'place';
  at: number;
  rank: number;
}

const FLAW_FINDERS: Record<string, FlawFinder | undefined> = RULE_PARTS;

function placesOf(masks: View, rank: number): number[] {
  const places: number[] = [];
  for (let at = 0; at < masks.length; at++) if ((masks[at] >>> rank) & 1) places.push(at);
  return places;
}

/** Takes the height decided at `at` from the other places. Returns the first that this decides, if any. */
function excludeFrom(board: Board, masks: number[], at: number): number {
  const bit = masks[at];
  const copies = copiesOf(board, lowestBit(bit));
  let holders = copies === 1 ? 1 << at : 0;
  for (let other = 0; other < masks.length && bitCount(holders) < copies; other++)
    if (masks[other] === bit) holders |= 1 << other;
  let first = masks.length;
  if (bitCount(holders) < copies) return first;
  for (let other = 0; other < masks.length; other++) {
    if ((masks[other] & bit) === 0 || (holders >>> other) & 1) continue;
    masks[other] &= ~bit;
    if (hasAtMostOneBit(masks[other])) first = Math.min(first, other);
  }
  return first;
}

/** Takes each decided height from the other places, until nothing more follows. */
export function exclude(board: Board, masks: number[]): void {
  let decided = 0;
  let spare = 0;
  for (const mask of masks) {
    if (hasAtMostOneBit(mask) && (decided & mask) === 0) decided |= mask;
    else spare |= mask;
  }
  for (let at = 0; at < masks.length && masks[at] !== 0; at++) {
    if (hasAtMostOneBit(masks[at]) && masks[at] & spare) at = Math.min(at, excludeFrom(board, masks, at) - 1);
  }
}

/** The open places of the ranks that have no others, the tallest first. */
export function hiddenSingles(board: Board, masks: View): Choice[] {
  const singles: Choice[] = [];
  let once = 0;
  let twice = 0;
  let open = 0;
  for (const mask of masks) {
    twice |= once & mask;
    once |= mask;
    if (!hasAtMostOneBit(mask)) open |= mask;
  }
  for (let rest = open & ~(twice & singleRanks(board)); rest !== 0; rest &= ~(1 << highestBit(rest))) {
    const rank = highestBit(rest);
    const places = placesOf(masks, rank);
    if (places.length > copiesOf(board, rank)) continue;
    for (const at of places) if (masks[at] !== 1 << rank) singles.push({ by: 'height', at, rank });
  }
  return singles;
}

function clueFlaw(board: Board, view: View, clue: number): ClueFlaw | undefined {
  if (clue === 0) return undefined;
  if (board.reader.weightOf) return wrongTotal(board, view, clue);
  const strip = { cells: view.map((_, at) => at), front: clue, back: 0 };
  return (
    FLAW_FINDERS[clueRuleOf(board) ?? '']?.(board, view, clue) ??
    hopelessFront(view, (masks) => analyseLine(board, strip, masks).count > 0)
  );
}

export function flawIn(board: Board, line: CluedCells, masks: View): LineFlaw | undefined {
  let missing = lowBits(board.rankCount);
  for (let at = 0; at < masks.length; at++) {
    if (masks[at] === 0) return { kind: 'empty', at };
    missing &= ~masks[at];
  }
  if (missing) return { kind: 'no-place', rank: highestBit(missing) };
  if (board.parks > 1 && placesOf(masks, 0).length < board.parks) return { kind: 'no-place', rank: 0 };
  const near = clueFlaw(board, masks, line.front);
  if (near) return { kind: 'clue', fromBack: false, tell: near };
  const far = line.back ? clueFlaw(board, masks.toReversed(), line.back) : undefined;
  return far && { kind: 'clue', fromBack: true, tell: far };
}

/** How a flaw comes to show. */
export interface Trace {
  forced: Choice[];
  /** The line's candidates by then. */
  masks: number[];
  flaw: LineFlaw;
  /** The whole line is forced, which says more than its cells one by one. */
  isWhole?: boolean;
}

/** Fills in forced cells one at a time, of the `allowed` ones, until a flaw shows. */
function followForced(
  board: Board,
  line: CluedCells,
  start: View,
  allowed?: readonly Choice[],
): Trace | undefined {
  const masks = [...start];
  const written = new Set(masks.flatMap((mask, at) => (hasAtMostOneBit(mask) ? [at] : [])));
  for (const at of written) if (masks[at]) excludeFrom(board, masks, at);
  for (const forced: Choice[] = []; ; ) {
    const flaw = flawIn(board, line, masks);
    if (flaw) return { forced, masks, flaw };
    const naked = masks.flatMap((mask, at): Choice[] =>
      hasAtMostOneBit(mask) && !written.has(at) ? [{ by: 'place', at, rank: lowestBit(mask) }] : [],
    );
    const next = [...naked, ...hiddenSingles(board, masks)].find(
      ({ at }) => allowed?.some((choice) => choice.at === at) ?? true,
    );
    if (!next) return undefined;
    forced.push(next);
    written.add(next.at);
    masks[next.at] = 1 << next.rank;
    excludeFrom(board, masks, next.at);
  }
}

/** The one way to complete the line, if its candidates leave only one and a clue is then not met. */
export function completion(board: Board, line: CluedCells, start: View): Trace | undefined {
  const unclued = { cells: start.map((_, at) => at), front: 0, back: 0 };
  const { count, support } = analyseLine(board, unclued, start);
  if (count !== 1 || start.every(hasAtMostOneBit)) return undefined;
  const masks = start.map((_, at) => support[at]);
  const flaw = flawIn(board, line, masks);
  return flaw && { forced: [], masks, flaw, isWhole: true };
}

/** The way from some candidates to a flaw, with just the forced cells that it needs. */
export function traceToFlaw(board: Board, line: CluedCells, start: View): Trace | undefined {
  let trace = followForced(board, line, start);
  for (const spare of trace?.forced.toReversed() ?? []) {
    const others = trace?.forced.filter(({ at }) => at !== spare.at);
    trace = followForced(board, line, start, others) ?? trace;
  }
  return trace;
}
