// Drives the search of either WebAssembly kernel.
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import type { Address, KernelExports } from '../model/webassembly.ts';
import { EXHAUSTED, FOUND } from './outcomes.ts';

export interface SearchExports extends KernelExports {
  INPUT: Address;
  FILLING: Address;
  startSearch(): void;
  search(maxGuesses: number): number;
}

/** One instance of a kernel. It holds the state of one search, so searches that overlap each take their own. */
export class KernelSearch<Exports extends SearchExports = SearchExports> {
  protected readonly exports: Exports;
  private readonly input: Uint16Array;
  private readonly filling: Uint8Array;

  constructor(exports: Exports) {
    this.exports = exports;
    this.input = new Uint16Array(exports.memory.buffer, exports.INPUT.value);
    this.filling = new Uint8Array(exports.memory.buffer, exports.FILLING.value);
  }

  protected load({ candidates }: Board): void {
    const { input } = this;
    for (let cell = 0; cell < candidates.length; cell++) input[cell] = candidates[cell];
  }

  /** Each solution once. The kernel returns to `idle` when the caller has had enough. */
  *fillings(board: Board, budget: Budget, idle: this[]): Generator<Filling> {
    const { exports, filling } = this;
    // A guess takes about a microsecond on a small board and up to a millisecond on a large one.
    const guessesPerCall = board.size > 10 ? 32 : 512;
    try {
      this.load(board);
      exports.startSearch();
      for (;;) {
        const result = exports.search(Math.min(guessesPerCall, budget.maxNodes - budget.nodes + 1));
        budget.spend(result >> 2);
        if ((result & 3) === EXHAUSTED) return;
        if ((result & 3) === FOUND) yield board.candidates.map((_, cell) => filling[cell]);
      }
    } finally {
      idle.push(this);
    }
  }
}
