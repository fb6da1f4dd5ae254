// Adds up the counts of a split puzzle's parts, and gives a total only when each part is there exactly once.
import { errorsOf } from '../../language/catalogue.ts';
import { PART_ERRORS } from '../../language/en/errors/parts.ts';
import { MAX_PARTS, type SplitLabel } from '../split.ts';

const partError = errorsOf(PART_ERRORS);

export function isSplitLabel(value: unknown): value is SplitLabel {
  const { of, index, total } = Object(value);
  const areWhole = Number.isInteger(index) && Number.isInteger(total);
  return typeof of === 'string' && areWhole && index >= 0 && index < total && total <= MAX_PARTS;
}

export class PartSum {
  private whole: SplitLabel | undefined;
  private readonly counts = new Map<number, bigint>();
  private readonly unfinished = new Set<number>();

  /** Takes a line of `count --json`. An unfinished attempt does no harm if the part was finished as well. */
  add(result: unknown): void {
    const { split, count, complete, status } = Object(result);
    if (!isSplitLabel(split)) throw partError('part-unlabelled');
    this.whole ??= split;
    const { of, total } = this.whole;
    if (split.of !== of) throw partError('part-of-other-puzzle', { ...split, wanted: of });
    if (split.total !== total) throw partError('part-of-other-split', { ...split, wanted: total });
    if ('size' in Object(result) && complete === undefined) throw partError('part-uncounted', split);
    if (complete === false || status === 'error') {
      this.unfinished.add(split.index);
      return;
    }
    if (complete !== true || typeof count !== 'string' || !/^\d+$/.test(count)) {
      throw partError('part-count-malformed', split);
    }
    if (this.counts.has(split.index)) throw partError('part-repeated', split);
    this.counts.set(split.index, BigInt(count));
  }

  total(): bigint {
    if (!this.whole) throw partError('no-parts');
    const open = [...Array(this.whole.total).keys()].filter((index) => !this.counts.has(index));
    const missing = open.filter((index) => !this.unfinished.has(index));
    const unfinished = open.filter((index) => this.unfinished.has(index));
    if (open.length > 0) throw partError('parts-open', { total: this.whole.total, missing, unfinished });
    return [...this.counts.values()].reduce((sum, count) => sum + count);
  }
}
