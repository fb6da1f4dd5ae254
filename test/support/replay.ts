// Checks steps one by one against the rules alone. It shares no code with src/ and never looks at the solution:
// each removal must follow from the cells and clues that its step points at, and each chain must end in a contradiction.
import type { Cell, Clue, Mark, Puzzle } from '../../src/data/puzzle.ts';
import type { Candidates, Contradiction, Step } from '../../src/model/step.ts';
import { PATTERNS, patternRefutes } from './replay-patterns.ts';

const range = (count: number) => [...Array(count).keys()];
const same = (a: Cell, b: Cell) => a.row === b.row && a.col === b.col;

/** Whether each list of options can be given its own slot. */
function canMatch(options: number[][], slots: number[]): boolean {
  const owner: number[] = [];
  const seat = (list: number, tried: Set<number>): boolean =>
    slots.some((value, slot) => {
      if (!options[list].includes(value) || tried.has(slot)) return false;
      tried.add(slot);
      if (owner[slot] !== undefined && !seat(owner[slot], tried)) return false;
      owner[slot] = list;
      return true;
    });
  return options.every((_, list) => seat(list, new Set()));
}

export class Replay {
  notes: Candidates;
  private readonly puzzle: Puzzle;
  /** What a house holds, parks repeated. */
  private readonly contents: number[];

  constructor(puzzle: Puzzle, notes?: Candidates) {
    const { size, parks = 0, givens } = puzzle;
    this.puzzle = puzzle;
    this.contents = range(size).map((at) => (at < parks ? -1 : at - parks + 1));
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
    if (cells.length === 1 && this.at(cells[0]).length === 0) return true;
    return (
      this.isHouse(cells) &&
      !this.canFill(
        cells,
        cells.map((cell) => this.at(cell)),
        clues,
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
    if (['x-wing', 'swordfish', 'jellyfish'].includes(technique))
      return !this.canPlaceInLines(cells, mark.value, supposing);
    if (['xy-wing', 'xyz-wing'].includes(technique)) return !this.canAssign(focus, supposing);
    const house = cells.slice(0, this.puzzle.size);
    return this.isHouse(house) && !this.canFill(house, house.map(supposing), clues);
  }

  private shareAHouse(cells: Cell[]): boolean {
    const { size, box, diagonals } = this.puzzle;
    const agree = (key: (cell: Cell) => number) => cells.every((cell) => key(cell) === key(cells[0]));
    return (
      agree(({ row }) => row) ||
      agree(({ col }) => col) ||
      (box !== undefined &&
        agree(({ row, col }) => Math.floor(row / box[1]) * size + Math.floor(col / box[0]))) ||
      (diagonals === true &&
        (cells.every(({ row, col }) => row === col) || cells.every(({ row, col }) => row + col === size - 1)))
    );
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

  /** Places the heights from the tallest down: one is seen from an end if it stands nearer than all before it. */
  private canFill(cells: Cell[], options: number[][], clues: Clue[]): boolean {
    if (clues.length === 0) return canMatch(options, this.contents);
    const isAlong = ({ side, index }: Clue, { row, col }: Cell) =>
      (side === 'left' || side === 'right' ? row : col) === index;
    if (!clues.every((clue) => cells.every((cell) => isAlong(clue, cell))))
      throw new Error('a clue of another line');
    const lots = range(cells.length)
      .sort((a, b) => cells[a].row + cells[a].col - cells[b].row - cells[b].col)
      .map((at) => options[at]);
    const front = clues.find(({ side }) => side === 'left' || side === 'top')?.value ?? 0;
    const back = clues.find(({ side }) => side === 'right' || side === 'bottom')?.value ?? 0;
    const failed = new Set<number>();
    const place = (height: number, used: number, fromFront: number, fromBack: number): boolean => {
      if (height === 0)
        return (
          fromFront === front &&
          fromBack === back &&
          lots.every((lot, at) => (used >> at) & 1 || lot.includes(-1))
        );
      const key = (used * 600 + fromFront) * 600 + fromBack;
      if (fromFront > front || fromBack > back || failed.has(key)) return false;
      failed.add(key);
      const worth = this.puzzle.sums ? height : 1;
      return lots.some((lot, at) => {
        if ((used >> at) & 1 || !lot.includes(height)) return false;
        const first = front > 0 && used % 2 ** at === 0;
        const last = back > 0 && used >> at === 0;
        return place(
          height - 1,
          used | (1 << at),
          fromFront + (first ? worth : 0),
          fromBack + (last ? worth : 0),
        );
      });
    };
    return place(Math.max(...this.contents), 0, 0, 0);
  }
}

/** Replays steps from the givens, or from `notes`, and returns the candidates that they leave. Throws at a bad step. */
export function replay(puzzle: Puzzle, steps: readonly Step[], notes?: Candidates): Candidates {
  const player = new Replay(puzzle, notes);
  for (const step of steps) player.take(step);
  return player.notes;
}
