import type { Clue } from '../../data/puzzle.ts';
import type { FLAWS } from '../en/flaws/index.ts';
import type { FactsOfAny } from '../merged.ts';

/** What is plainly wrong with a line in one case of a proof. `clue` is the one that it breaks, if any. */
export type Flaw = FactsOfAny<typeof FLAWS> & { clue?: Clue };
