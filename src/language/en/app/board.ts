// What a screen reader says of a board.
import type { Cell, Side } from '../../../data/puzzle.ts';
import { cluePlace } from '../names.ts';

/** Each value is a symbol, or `board.park`. */
export interface LotFacts {
  /** The given or the answer. */
  value?: string;
  isGiven: boolean;
  candidates: readonly string[];
  isWrong?: boolean;
  /** The right candidate, which the player has deleted. */
  missing?: string;
  /** From the clue that a hint is about. */
  isSeen?: boolean;
  isRepeated?: boolean;
  /** It breaks a cage, a sign or the like. */
  isBreach?: boolean;
  /** What a hint supposes, places and rules out here. */
  assumed?: string;
  placed?: string;
  removed?: readonly string[];
}

export interface ClueFacts {
  side: Side;
  index: number;
  /** 0 for an empty slot. */
  value: number;
  state?: 'met' | 'broken';
}

function contents({ value, isGiven, candidates }: LotFacts): string {
  if (value !== undefined) return isGiven ? `given ${value}` : value;
  return candidates.length > 0 ? `candidates ${candidates.join(' ')}` : 'empty';
}

const board = {
  name: (size: number): string => `${size} by ${size} puzzle`,
  park: 'park',
  lot({ row, col }: Cell, lot: LotFacts): string {
    const remarks = [
      lot.isWrong && (lot.missing ? `${lot.missing} wrongly deleted` : 'wrong'),
      lot.isSeen && 'seen',
      lot.isRepeated && 'repeated',
      lot.isBreach && 'breaks its marking',
      lot.assumed && `trying ${lot.assumed}`,
      lot.placed ? `must be ${lot.placed}` : lot.removed && `cannot be ${lot.removed.join(' ')}`,
    ];
    return `Row ${row + 1}, column ${col + 1}: ${[contents(lot), ...remarks].filter(Boolean).join(', ')}`;
  },
  clue: ({ side, index, value, state }: ClueFacts): string =>
    `Clue ${cluePlace(side, index)}: ${value || 'none'}${state ? `, ${state}` : ''}`,
};

export default board;
