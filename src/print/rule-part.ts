// What a rule adds to a worksheet beyond its look and its prose, as the default export of `src/rules/NAME/print.ts`.
// A rule without this part is named in the captions, and its kind of clue gets the usual example.
// What a kind of clue says of its pictured street is in `src/language/*/rules/NAME/print.ts`.
import type { Grid, Puzzle } from '../data/puzzle.ts';

/** The finished grid that is pictured beside the rules. */
export const EXAMPLE_GRID: Grid = [
  [1, 2, 3, 4],
  [3, 4, 1, 2],
  [4, 3, 2, 1],
  [2, 1, 4, 3],
];

export interface PrintPart {
  /** The grid shows the rule plainly, so a caption need not name it. */
  isEvident?: boolean;
  /** The key by which users replace its name, if that is not the rule's id. */
  wordKey?: string;
  /** Follows its name in a caption. */
  amount?(puzzle: Puzzle): number | undefined;
  /** Its keys for `EXAMPLE_GRID`, which must obey them. */
  example?: Partial<Puzzle>;
  /** For a kind of clue: the heights 1 to 4 in an order that shows it best. */
  street?: number[];
}
