import type { Grid } from './puzzle.ts';

/** A map of areas with its labels replaced by numbers from 1, in reading order. */
export function relabelled<Label>(areas: readonly (readonly Label[])[]): Grid {
  const labels = [...new Set(areas.flat())];
  return areas.map((row) => row.map((label) => labels.indexOf(label) + 1));
}
