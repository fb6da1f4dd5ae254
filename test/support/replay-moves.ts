// Follows a walkthrough as a reader with an empty grid would. It shares no code with src/ and never looks at the
// solution: each mark must follow from the cells and clues that its move cites, the filled cells and earlier notes.
import type { Cell, Grid, Mark, Puzzle } from '../../src/data/puzzle.ts';
import type { Candidates, Move } from '../../src/model/step.ts';
import { canFillCited, contentsOf, housesOf, range, same } from './evidence.ts';

/** These rest on there being one solution, which no part of the grid shows. */
const NEED_WHOLE_PUZZLE = ['unique-rectangle', 'bug-plus-one'];

class Reader {
  readonly grid: Grid;
  private readonly notes: Candidates;
  private readonly puzzle: Puzzle;
  private readonly houses: Cell[][];

  constructor(puzzle: Puzzle, entries?: Grid, candidates?: Candidates) {
    const { size, givens } = puzzle;
    const values = [...new Set(contentsOf(puzzle))];
    this.puzzle = puzzle;
    this.houses = housesOf(puzzle).filter((_, at) => !puzzle.singleLine || at === 0 || at >= size);
    this.grid = range(size).map(() => range(size).map(() => 0));
    this.notes = range(size).map((row) => range(size).map((col) => candidates?.[row][col] ?? values));
    for (const row of range(size)) {
      for (const col of range(size)) {
        const value = givens?.[row][col] || entries?.[row][col];
        if (value) this.write({ row, col, value });
      }
    }
  }

  take(move: Move): void {
    const demand = (holds: boolean, fault: string) => {
      if (!holds) throw new Error(`a move ${fault}: ${move.text}\n${JSON.stringify(this.puzzle)}`);
    };
    const isSweep = move.techniques.every((technique) => technique.endsWith('-single'));
    for (const { side, index, value } of move.clues)
      demand(this.puzzle[side]?.[index] === value, 'cites a wrong clue');
    demand(move.place.length + move.remove.length > 0, 'changes nothing');
    for (const mark of move.place) {
      demand(this.grid[mark.row][mark.col] === 0, 'fills a cell again');
      const others = this.at(mark).filter((value) => value !== mark.value);
      demand(this.at(mark).includes(mark.value), 'places a candidate that is gone');
      demand(
        isSweep ? this.isSingle(mark) : !this.allows(move, mark, others),
        `does not force ${JSON.stringify(mark)}`,
      );
      this.write(mark);
    }
    for (const mark of move.remove) {
      demand(this.at(mark).includes(mark.value), 'notes what is gone already');
      demand(!this.allows(move, mark, [mark.value]), `does not rule out ${JSON.stringify(mark)}`);
      this.strike(mark, mark.value);
    }
  }

  private at({ row, col }: Cell): number[] {
    return this.notes[row][col];
  }

  private strike(cell: Cell, value: number): void {
    this.notes[cell.row][cell.col] = this.at(cell).filter((other) => other !== value);
  }

  private roomFor(value: number): number {
    return contentsOf(this.puzzle).filter((other) => other === value).length;
  }

  private housesThrough(cell: Cell): Cell[][] {
    return this.houses.filter((house) => house.some((other) => same(cell, other)));
  }

  private write(mark: Mark): void {
    this.grid[mark.row][mark.col] = mark.value;
    this.notes[mark.row][mark.col] = [mark.value];
    for (const house of this.housesThrough(mark)) {
      const others = house.filter(({ row, col }) => this.grid[row][col] !== mark.value);
      if (house.length - others.length === this.roomFor(mark.value))
        for (const cell of others) this.strike(cell, mark.value);
    }
  }

  private isSingle(mark: Mark): boolean {
    const isOnlyPlace = (house: Cell[]) =>
      house.filter((cell) => this.at(cell).includes(mark.value)).length === this.roomFor(mark.value);
    return this.at(mark).length === 1 || this.housesThrough(mark).some(isOnlyPlace);
  }

  /** Whether what a move cites leaves room for one of these values in a cell. */
  private allows({ cells, clues, techniques }: Move, cell: Cell, values: number[]): boolean {
    const notes = this.notes.with(cell.row, this.notes[cell.row].with(cell.col, values));
    if (!techniques.some((technique) => NEED_WHOLE_PUZZLE.includes(technique)))
      return canFillCited(this.puzzle, notes, [cell, ...cells.filter((other) => !same(cell, other))], clues);
    const everyClue = (['top', 'bottom', 'left', 'right'] as const).flatMap((side) =>
      (this.puzzle[side] ?? []).flatMap((value, index) => (value ? { side, index, value } : [])),
    );
    return canFillCited(this.puzzle, notes, this.houses.slice(0, this.puzzle.size).flat(), everyClue);
  }
}

/** Returns the grid that the moves leave. Throws at a move that does not follow. */
export function replayMoves(
  puzzle: Puzzle,
  moves: readonly Move[],
  from: { entries?: Grid; candidates?: Candidates } = {},
): Grid {
  const reader = new Reader(puzzle, from.entries, from.candidates);
  for (const move of moves) reader.take(move);
  return reader.grid;
}
