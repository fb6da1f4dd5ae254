// Checks steps one by one against the rules alone. It shares no code with src/ and never looks at the solution:
// each removal must follow from the cells and clues that its step points at, and each chain must end in a contradiction.

import type { Cell, Mark, Puzzle } from '../../src/data/puzzle.ts';
import type { Candidates, Contradiction, Step } from '../../src/model/step.ts';
import { canFill, canFillCited, canMatch, contentsOf, housesOf, range, same } from './evidence.ts';
import { PATTERNS, patternRefutes } from './replay-patterns.ts';
import { ruleRefutes } from './replay-rules.ts';

export class Replay {
  notes: Candidates;
  private readonly puzzle: Puzzle;
  /** What a house holds, parks repeated. */
  private readonly contents: number[];
  private readonly houses: Set<number>[];

  constructor(puzzle: Puzzle, notes?: Candidates) {
    const { size, givens } = puzzle;
    this.puzzle = puzzle;
    this.contents = contentsOf(puzzle);
    this.houses = housesOf(puzzle).map((cells) => new Set(cells.map(({ row, col }) => row * 32 + col)));
    const open = (row: number, col: number) =>
      givens?.[row][col] ? [givens[row][col]] : [...new Set(this.contents)];
    this.notes = notes
      ? structuredClone(notes)
      : range(size).map((row) => range(size).map((col) => open(row, col)));
  }

  take(step: Step): void {
    const others = step.place.flatMap((mark) =>
      this.at(mark).flatMap((value) => (value === mark.value ? [] : [{ ...mark, value }])),
    );
    const lost = [...step.remove, ...others];
    this.demand(lost.length > 0 || step.technique === 'naked-single', step, 'changes nothing');
    for (const mark of [...step.place, ...step.remove])
      this.demand(this.at(mark).includes(mark.value), step, 'names a candidate that is gone');
    for (const { side, index, value } of step.clues)
      this.demand(this.puzzle[side]?.[index] === value, step, 'names a wrong clue');
    this.demand(step.text.split('\n- ').length <= 9, step, 'has more than 8 cases');
    if (step.assume) this.checkChain(step, step.assume);
    else
      for (const mark of lost)
        this.demand(this.isRefuted(step, mark), step, `does not rule out ${JSON.stringify(mark)}`);
    for (const mark of lost)
      this.notes[mark.row][mark.col] = this.at(mark).filter((value) => value !== mark.value);
    const left = step.remove.filter(
      (mark, at) => this.at(mark).length === 1 && step.remove.findIndex((other) => same(mark, other)) === at,
    );
    const leaves = left.map(({ row, col }) => ({ row, col, value: this.notes[row][col][0] }));
    this.demand(JSON.stringify(leaves) === JSON.stringify(step.leaves), step, 'misstates what it leaves');
  }

  shows({ cells, clues }: Contradiction): boolean {
    if (!this.isHouse(cells))
      return this.isMarking(cells) && !canFillCited(this.puzzle, this.notes, cells, []);
    return !canFill(
      this.puzzle,
      cells,
      cells.map((cell) => this.at(cell)),
      clues,
    );
  }

  /** One cell, or all of a cage or a sign. */
  private isMarking(cells: Cell[]): boolean {
    return (
      cells.length === 1 ||
      [...(this.puzzle.cages ?? []).map((cage) => cage.cells), ...(this.puzzle.signs ?? [])].some(
        (own) => JSON.stringify(own) === JSON.stringify(cells),
      )
    );
  }

  private demand(holds: boolean, step: Step, fault: string): void {
    if (!holds) throw new Error(`${step.technique} ${fault}: ${step.text}\n${JSON.stringify(this.puzzle)}`);
  }

  private at({ row, col }: Cell): number[] {
    return this.notes[row][col];
  }

  private checkChain(step: Step, assume: Mark): void {
    this.demand(
      JSON.stringify([step.place, step.remove]) === JSON.stringify([[], [assume]]),
      step,
      'concludes more than it refutes',
    );
    const before = this.notes;
    this.notes = before.map((row) => [...row]);
    this.notes[assume.row][assume.col] = [assume.value];
    for (const link of step.chain ?? []) this.take(link);
    this.demand(
      step.contradiction !== undefined && this.shows(step.contradiction),
      step,
      'ends in no contradiction',
    );
    this.notes = before;
  }

  private isRefuted(step: Step, mark: Mark): boolean {
    const { technique, cells, focus, clues } = step;
    if (PATTERNS.includes(technique)) return patternRefutes(this.puzzle, this.notes, step, mark);
    const byRule = ruleRefutes(this.puzzle, this.notes, step, mark);
    if (byRule !== undefined) return byRule;
    if (technique === 'exclusion') {
      const room = this.contents.filter((value) => value === mark.value).length;
      const holders = focus.filter(
        (cell) => !same(cell, mark) && String(this.at(cell)) === String(mark.value),
      );
      return holders.length >= room && this.shareAHouse([mark, ...holders]);
    }
    const supposing = (cell: Cell): number[] => {
      if (same(cell, mark)) return [mark.value];
      const excludes = (mark.value !== -1 || this.puzzle.parks === 1) && this.shareAHouse([cell, mark]);
      return this.at(cell).filter((value) => !excludes || value !== mark.value);
    };
    if (technique.startsWith('marking') || technique === 'sign') {
      const notes = this.notes.with(mark.row, this.notes[mark.row].with(mark.col, [mark.value]));
      return this.isMarking(cells) && !canFillCited(this.puzzle, notes, cells, []);
    }
    if (['x-wing', 'swordfish', 'jellyfish'].includes(technique))
      return !this.canPlaceInLines(cells, mark.value, supposing);
    if (['xy-wing', 'xyz-wing'].includes(technique)) return !this.canAssign(focus, supposing);
    const house = cells.slice(0, this.puzzle.size);
    return this.isHouse(house) && !canFill(this.puzzle, house, house.map(supposing), clues);
  }

  private shareAHouse(cells: Cell[]): boolean {
    return this.houses.some((house) => cells.every((cell) => house.has(cell.row * 32 + cell.col)));
  }

  private isHouse(cells: Cell[]): boolean {
    return (
      new Set(cells.map(({ row, col }) => row * 32 + col)).size === this.puzzle.size &&
      this.shareAHouse(cells)
    );
  }

  private canPlaceInLines(cells: Cell[], value: number, options: (cell: Cell) => number[]): boolean {
    const { size } = this.puzzle;
    const lines = range(cells.length / size).map((line) => cells.slice(line * size, (line + 1) * size));
    return canMatch(
      lines.map((line) => range(size).filter((at) => options(line[at]).includes(value))),
      range(size),
    );
  }

  private canAssign(cells: Cell[], options: (cell: Cell) => number[], chosen: number[] = []): boolean {
    const cell = cells[chosen.length];
    const isFree = (value: number) =>
      chosen.every((other, at) => other !== value || !this.shareAHouse([cell, cells[at]]));
    return (
      !cell ||
      options(cell).some((value) => isFree(value) && this.canAssign(cells, options, [...chosen, value]))
    );
  }
}

/** Replays steps from the givens, or from `notes`, and returns the candidates that they leave. Throws at a bad step. */
export function replay(puzzle: Puzzle, steps: readonly Step[], notes?: Candidates): Candidates {
  const player = new Replay(puzzle, notes);
  for (const step of steps) player.take(step);
  return player.notes;
}
