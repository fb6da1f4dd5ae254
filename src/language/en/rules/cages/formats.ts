import type { Cell } from '../../../../data/puzzle.ts';
import { cannotHold } from '../../errors/writing.ts';
import { cellName } from '../../names.ts';

export default {
  'cage-sums': ({ first, count }: { first: Cell; count: number }) =>
    `the cage at ${cellName(first)} has ${count === 0 ? 'no sum' : `${count} sums`}, but needs one`,
  'cages-not-whole': ({ format }: { format: string }) =>
    cannotHold(format, 'cages that leave a cell out, or whose sum is 0'),
  'cages-not-for-solo': ({ size }: { size: number }) =>
    cannotHold('solo', `these cages: Solo needs each to be one piece of 2 to ${size} cells`),
  'cages-in-pieces': ({ format }: { format: string }) => cannotHold(format, 'a cage in several pieces'),
  'cages-beside-givens': ({ format }: { format: string }) => cannotHold(format, 'givens beside cages'),
};
