/** Without `low` and `high` themselves. */
export function heightsBetween(low: number, high: number): number[] {
  return Array.from({ length: high - low - 1 }, (_, at) => low + 1 + at);
}
