// Adds up the counts of a split puzzle's parts, and gives a total only when each part is there exactly once.
import { PuzzleError } from '../../data/errors.ts';
import { counted, listInWords, quoted } from '../../language/en/names.ts';
import { MAX_PARTS, type SplitLabel } from '../split.ts';

const MOST_PARTS_NAMED = 8;

export function isSplitLabel(value: unknown): value is SplitLabel {
  const { of, index, total } = Object(value);
  const areWhole = Number.isInteger(index) && Number.isInteger(total);
  return typeof of === 'string' && areWhole && index >= 0 && index < total && total <= MAX_PARTS;
}

/** People count parts from 1, as `--shard` and the lines of a file do. */
function partsInWords(indices: readonly number[]): string {
  const names = indices.slice(0, MOST_PARTS_NAMED).map((index) => String(index + 1));
  if (indices.length > names.length) names.push(`${indices.length - names.length} more`);
  return indices.length === 1 ? `part ${names[0]} is` : `parts ${listInWords(names)} are`;
}

export class PartSum {
  private whole: SplitLabel | undefined;
  private readonly counts = new Map<number, bigint>();
  private readonly unfinished = new Set<number>();

  /** Takes a line of `count --json`. An unfinished attempt does no harm if the part was finished as well. */
  add(result: unknown): void {
    const { split, count, complete, status } = Object(result);
    if (!isSplitLabel(split))
      throw new PuzzleError('this is not the count of a part: it has no valid "split"');
    this.whole ??= split;
    const part = `part ${split.index + 1} of ${split.total}`;
    if (split.of !== this.whole.of) {
      throw new PuzzleError(`${part} belongs to puzzle ${quoted(split.of)}, not to ${quoted(this.whole.of)}`);
    }
    if (split.total !== this.whole.total) {
      throw new PuzzleError(
        `${part} belongs to another split than the first, which has ${counted(this.whole.total, 'part')}`,
      );
    }
    if ('size' in Object(result) && complete === undefined) {
      throw new PuzzleError(`${part} is a puzzle, not its count: put it through "count --json" first`);
    }
    if (complete === false || status === 'error') {
      this.unfinished.add(split.index);
      return;
    }
    if (complete !== true || typeof count !== 'string' || !/^\d+$/.test(count)) {
      throw new PuzzleError(`${part} has no count: "count" must be a string of digits, and "complete" true`);
    }
    if (this.counts.has(split.index)) throw new PuzzleError(`${part} is repeated`);
    this.counts.set(split.index, BigInt(count));
  }

  total(): bigint {
    if (!this.whole) throw new PuzzleError('there are no counts to add');
    const open = [...Array(this.whole.total).keys()].filter((index) => !this.counts.has(index));
    const missing = open.filter((index) => !this.unfinished.has(index));
    const unfinished = open.filter((index) => this.unfinished.has(index));
    const faults: string[] = [];
    if (missing.length > 0) faults.push(`${partsInWords(missing)} missing`);
    if (unfinished.length > 0) faults.push(`${partsInWords(unfinished)} unfinished`);
    if (faults.length > 0)
      throw new PuzzleError(`of ${counted(this.whole.total, 'part')}, ${faults.join(' and ')}`);
    return [...this.counts.values()].reduce((sum, count) => sum + count);
  }
}
