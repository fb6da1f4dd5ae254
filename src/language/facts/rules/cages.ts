import type { House } from '../../../data/house.ts';
import type { RuleMarking } from '../../../data/marking.ts';
import type { Cell, Mark } from '../../../data/puzzle.ts';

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

export interface FortyFive extends Narrowing {
  houses: House[];
  areaTotal: number;
  /** Of the cages that cover the houses but for the innies, and stick out at the outies. */
  sums: number[];
  innies: Cell[];
  outies: Cell[];
}
