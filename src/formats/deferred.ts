// In a large file of Sudokus, making nine lists of each line and keeping them until their turn costs more than
// solving them. So a reader can be asked to leave such lines as text, which is also cheap to send to a thread.
import type { Puzzle } from '../data/puzzle.ts';
import { plainPuzzle } from './known/sudoku.ts';
import type { PuzzleRecord } from './records.ts';

/** 81 digits and dots, with nothing to warn of. A copy has only `cells` and `line`, which `expanded` makes whole. */
export class DeferredRecord implements PuzzleRecord {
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

  get warnings(): readonly string[] {
    return [];
  }
}

export function expanded({ cells, line }: DeferredRecord): PuzzleRecord {
  return { puzzle: plainPuzzle(cells), line, format: 'sudoku', warnings: [] };
}
