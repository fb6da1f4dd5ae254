// Fish.

export interface Fish {
  value: number;
  /** The bases are rows and the covers columns, or else the other way round. Both count from 0. */
  byRows: boolean;
  bases: number[];
  covers: number[];
}
