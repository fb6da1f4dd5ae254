import type { Filling } from '../model/board.ts';

/**
 * Each solution once. It returns false if it gives up, which it does only before its second solution and
 * after `patience` guesses.
 */
export type Attempt = Generator<Filling, boolean>;
