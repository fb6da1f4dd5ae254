import type { Setting, Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { RuleMarking } from '../../../data/marking.ts';
import { type Cell, type Mark, PARK } from '../../../data/puzzle.ts';

export interface Narrowing {
  /** The decided cells. Without them, those that are added less those that are subtracted make `total`. */
  known: Mark[];
  added: Cell[];
  subtracted: Cell[];
  total: number;
  /** The open cells but the one that loses, with the least and the most that they add up to. */
  others: { cell: Cell; values: number[] }[];
  range: [number, number];
}

/** The ways to fill the open cells of a cage, whatever their order. */
export interface CageSets {
  marking: RuleMarking;
  known: Mark[];
  open: Cell[];
  /** What the open cells add up to. */
  total: number;
  /** Heights that none of them can hold, and that would allow further sets. */
  lacking: number[];
  /** The houses that already have those, if one or two account for it all. */
  blockers: House[];
  sets: number[][];
}

export interface CageClaiming {
  marking: RuleMarking;
  house: House;
  value: number;
  /** Absent if the point is only that the value cannot repeat. */
  sets?: CageSets;
}

export interface CageClash extends CageSets {
  /** A cage or a cell that sees all the open cells. */
  rival: CageSets | { cell: Cell; values: number[] };
}

export interface FortyFive extends Narrowing {
  houses: House[];
  areaTotal: number;
  /** Of the cages that cover the houses but for the innies, and stick out at the outies. */
  sums: number[];
  innies: Cell[];
  outies: Cell[];
}

/** The sets that would leave the rival nothing. */
export function clashingSets({ sets, rival }: CageClash, { parks }: Setting): number[][] {
  return sets.filter((set) => {
    const uses = (value: number): boolean => set.includes(value) && (value > 0 || parks === 1);
    return 'sets' in rival ? rival.sets.every((theirs) => theirs.some(uses)) : rival.values.every(uses);
  });
}

/** Why the other cells cannot make up what the lost candidates would leave. */
export interface Shortfall {
  /** The ends of their range that some rest lies beyond. */
  least?: number;
  most?: number;
  /** Those ends alone rule out every rest. */
  isOutOfRange: boolean;
  /** For one other cell: the values within its range that it would need, and lacks. */
  partners: number[];
  /** For one other cell: the value that both would have to hold, and whether that is among its candidates. */
  repeat?: { value: number; isCandidate: boolean };
}

export function shortfallOf({ subtracted, total, others, range }: Narrowing, { values }: Struck): Shortfall {
  const [least, most] = range;
  const rests = values.map((value) => total - Math.max(0, value));
  const isInRange = (rest: number): boolean => rest >= least && rest <= most;
  const half = total / 2;
  return {
    least: rests.some((rest) => rest < least) ? least : undefined,
    most: rests.some((rest) => rest > most) ? most : undefined,
    isOutOfRange: subtracted.length === 0 && !rests.some(isInRange),
    partners: rests
      .filter((rest, at) => rest !== values[at] && isInRange(rest))
      .map((rest) => rest || PARK)
      .reverse(),
    repeat: values.includes(half) ? { value: half, isCandidate: others[0].values.includes(half) } : undefined,
  };
}
