// In a large file of Sudokus, making nine lists of each line and keeping them until their turn costs more than
// solving them. So a reader can be asked to leave such lines as text, which is also cheap to send to a thread.
import type { Message } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { plainPuzzle } from './known/sudoku.ts';
import { type PuzzleRecord, withWarnings } from './records.ts';

/** 81 digits and dots. A copy has only its own fields, which `expanded` makes whole. */
export class DeferredRecord implements PuzzleRecord {
  /** Only a footer can add any, so all others share the prototype's empty list. */
  declare warnings: readonly string[];
  declare codedWarnings?: readonly Message[];

  constructor(
    readonly cells: string,
    readonly line: number,
  ) {}

  get puzzle(): Puzzle {
    return plainPuzzle(this.cells);
  }

  get format(): 'sudoku' {
    return 'sudoku';
  }
}

DeferredRecord.prototype.warnings = [];

export function expanded({ cells, line, codedWarnings }: DeferredRecord): PuzzleRecord {
  return withWarnings({ puzzle: plainPuzzle(cells), line, format: 'sudoku', warnings: [] }, codedWarnings);
}
