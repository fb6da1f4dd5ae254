// The exact analysis of a line whose clues are read by any automaton.
//
// The front clue is read on the way in. The back clue reads the same cells in reverse, so it is read on the way
// out: each stretch to the end of the line knows in how many ways it leaves that clue in each state.
import { type ClueReader, FAILED } from '../../model/automaton.ts';
import { highestBit, listBits } from '../../model/bits.ts';
import { type Board, buildingRanks, valueOfRank } from '../../model/board.ts';

const MAX_STRETCHES = 4_000;

/** The cells from some position on, given the heights still free and what the front clue is still owed. */
interface Stretch {
  /** For each state of the back clue, the fillings that leave it so. */
  ways: Map<number, number>;
  moves: { rank: number; rest: Stretch; from: number; to: number }[];
  /** The states of the back clue that lead to a whole filling. */
  useful?: Set<number>;
}

/** For an end without a clue. */
const NO_CLUE: Pick<ClueReader, 'add' | 'meets'> = { add: () => 0, meets: () => true };

/** Counts the fillings, and adds the candidates that they use to `support`. Nothing, if there is too much to try. */
export function analyseByAutomata(
  board: Board,
  { front, back }: { front: number; back: number },
  masks: ArrayLike<number>,
  support: Int32Array,
): number | undefined {
  const { size, reader } = board;
  const [near, far] = [front ? reader : NO_CLUE, back ? reader : NO_CLUE];
  const buildings = buildingRanks(board);
  const tallestOf = (ranks: number): number => (ranks ? valueOfRank(board, highestBit(ranks)) : 0);
  const tallest = tallestOf(buildings);
  const known = new Map<string, Stretch>();

  function stretchFrom(at: number, free: number, owed: number, parks: number): Stretch {
    const key = `${at} ${free} ${owed}`;
    const old = known.get(key);
    if (old) return old;
    const stretch: Stretch = { ways: new Map(), moves: [] };
    known.set(key, stretch);
    if (at === size && near.meets(owed)) stretch.ways.set(back, 1);
    if (at === size || known.size > MAX_STRETCHES) return stretch;
    for (const rank of listBits(masks[at] & (free | (parks > 0 ? 1 : 0)))) {
      const left = free & ~(1 << rank);
      const height = left === free ? 0 : valueOfRank(board, rank);
      const next = height ? near.add(owed, height, tallestOf(buildings & ~free), tallest) : owed;
      if (next === FAILED) continue;
      const rest = stretchFrom(at + 1, left, next, height ? parks : parks - 1);
      for (const [from, count] of rest.ways) {
        const to = height ? far.add(from, height, tallestOf(left), tallest) : from;
        if (to === FAILED) continue;
        stretch.ways.set(to, (stretch.ways.get(to) ?? 0) + count);
        stretch.moves.push({ rank, rest, from, to });
      }
    }
    return stretch;
  }

  const whole = stretchFrom(0, buildings, front, board.parks);
  if (known.size > MAX_STRETCHES) return undefined;
  const endings = [...whole.ways].filter(([state]) => far.meets(state));
  whole.useful = new Set(endings.map(([state]) => state));
  for (let at = 0, layer = [whole]; at < size; at++) {
    const next: Stretch[] = [];
    for (const { moves, useful } of layer) {
      for (const { rank, rest, from, to } of moves) {
        if (!useful?.has(to)) continue;
        support[at] |= 1 << rank;
        if (!rest.useful) next.push(rest);
        rest.useful = (rest.useful ?? new Set()).add(from);
      }
    }
    layer = next;
  }
  return endings.reduce((sum, [, count]) => sum + count, 0);
}
