export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function asShares(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function median(values: ArrayLike<number>): number {
  return new Float32Array(values).sort()[(values.length - 1) >> 1];
}

export function range(length: number): number[] {
  const indices: number[] = [];
  while (indices.length < length) indices.push(indices.length);
  return indices;
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [found, highest] = [item, score];
  }
  return found;
}

/** Whether neither of two amounts is more than `factor` times the other. */
export function isNear(a: number, b: number, factor: number): boolean {
  return a <= b * factor && b <= a * factor;
}
