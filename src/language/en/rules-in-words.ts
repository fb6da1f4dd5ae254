// The rules of some puzzles, for those who are about to solve them. `houses` are the `every` of the rules'
// houses, and `tells` is from the prose of the clues.
import type { Values } from '../facts/kind.ts';
import { listInWords } from './names.ts';

export const IN_FULL = {
  /** "each height from 1 to 5". */
  each({ areHeights, symbols, tallest }: Values): string {
    const noun = areHeights ? 'height' : 'number';
    if (symbols === 'all') return 'each of the symbols listed above the grid';
    if (tallest) return `each ${noun} from 1 to ${tallest}`;
    return `each ${noun} (1 to 4 in a 4×4 grid, and so on${symbols === 'some' ? ', or the symbols listed' : ''})`;
  },
  filling(houses: readonly string[], each: string): string {
    const every = houses.length > 0 ? listInWords(['row', 'column', ...houses]) : 'row and every column';
    return `Fill the grid so that every ${every} holds ${each} exactly once.`;
  },
  clues: (tells: string): string =>
    `The grid is a town, seen from above. A clue outside the grid tells ${tells} when you look along the row or column from there. A taller building hides every lower one behind it.`,
  /** A further rule, after its title. */
  further: (title: string, text: string): string =>
    `${title}: ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
};

/** For a small screen, and one puzzle. */
export const IN_BRIEF = {
  each: ({ symbols, tallest }: Values): string =>
    symbols === 'all' ? 'each symbol' : `each of 1 to ${tallest}`,
  filling: (houses: readonly string[], each: string): string =>
    `Every ${listInWords(['row', 'column', ...houses])} holds ${each} once.`,
  clues: (tells: string): string => `A clue tells ${tells} from its side: taller ones hide lower ones.`,
};
