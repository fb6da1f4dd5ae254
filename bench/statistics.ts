/** Equal values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** Spearman's. */
export function rankCorrelation(pairs: readonly (readonly [number, number])[]): number {
  const middle = (pairs.length - 1) / 2;
  const [xs, ys] = [0, 1].map((side) =>
    ranksOf(pairs.map((pair) => pair[side])).map((rank) => rank - middle),
  );
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}
