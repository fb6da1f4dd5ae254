// Drives the search of a WebAssembly kernel.
import type { Board } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Address, KernelExports } from '../model/webassembly.ts';
import type { Attempt } from './attempt.ts';
import { EXHAUSTED, FOUND } from './outcomes.ts';

export interface SearchExports extends KernelExports {
  INPUT: Address;
  FILLING: Address;
  startSearch(): void;
  search(maxGuesses: number): number;
}

/** One instance of a kernel. It holds the state of one search, so searches that overlap each take their own. */
export class KernelSearch<Exports extends SearchExports = SearchExports> {
  readonly exports: Exports;
  readonly input: Uint16Array;
  readonly filling: Uint8Array;

  constructor(exports: Exports) {
    this.exports = exports;
    this.input = new Uint16Array(exports.memory.buffer, exports.INPUT.value);
    this.filling = new Uint8Array(exports.memory.buffer, exports.FILLING.value);
  }

  protected load({ candidates }: Board): void {
    const { input } = this;
    for (let cell = 0; cell < candidates.length; cell++) input[cell] = candidates[cell];
  }

  /** The kernel returns to `idle` when the caller has had enough. */
  *attempt(board: Board, budget: Budget, patience: number, idle: this[]): Attempt {
    const { exports, filling } = this;
    // A guess takes about a microsecond on a small board and up to a millisecond on a large one.
    const guessesPerCall = board.size > 10 ? 32 : 512;
    try {
      this.load(board);
      exports.startSearch();
      for (let found = 0, guesses = 0; found > 1 || guesses < patience; ) {
        const result = exports.search(Math.min(guessesPerCall, budget.maxNodes - budget.nodes + 1));
        budget.spend(result >> 2);
        guesses += result >> 2;
        if ((result & 3) === EXHAUSTED) return true;
        if ((result & 3) !== FOUND) continue;
        found++;
        const ranks = new Array<number>(board.candidates.length);
        for (let cell = 0; cell < ranks.length; cell++) ranks[cell] = filling[cell];
        yield ranks;
      }
      return false;
    } finally {
      idle.push(this);
    }
  }
}
