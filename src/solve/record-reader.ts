import { libraryPuzzle } from '../collection/library.ts';
import type { Router } from '../formats/read/router.ts';
import { assertText, routerFor } from '../formats/reader.ts';
import type { InputRecord, ReadOptions } from '../formats/records.ts';

/**
 * Reads puzzles from text that arrives in chunks, in time linear in its length and in bounded memory.
 * A bad record becomes an error record, and the rest go on. Input with no puzzle gives one error record.
 */
export class RecordReader {
  private readonly router: Router;

  /** Throws `PuzzleError` if an option makes no sense. */
  constructor(options?: ReadOptions) {
    this.router = routerFor(options, libraryPuzzle);
  }

  /** The records that this chunk completes. Rows of numbers wait until it is clear what they belong to. */
  push(chunk: string): InputRecord[] {
    assertText(chunk);
    return this.router.push(chunk);
  }

  /** Call it when the input falls silent. It completes waiting errors, and rows that are plainly lists of clues. */
  pause(): InputRecord[] {
    return this.router.pause();
  }

  end(): InputRecord[] {
    return this.router.end();
  }
}
