// A clue as a product of different heights.

const MOST_PRODUCTS_KEPT = 100_000;
const UNKNOWN = 0;
const IMPOSSIBLE = 1;
const UNBOUNDED = 255;

/** By product and `highest`: what `lowestFactor` found. A large clue asks the same questions again and again. */
const known = new Map<number, Uint8Array>();

/** Of all ways to make `product` from different heights from 2 to `highest`: how high the lowest can be. */
function lowestFactor(product: number, highest: number): number {
  if (product === 1) return UNBOUNDED;
  if (highest < 2) return IMPOSSIBLE;
  let answers = known.get(product);
  if (!answers) {
    if (known.size === MOST_PRODUCTS_KEPT) known.clear();
    answers = new Uint8Array(33);
    known.set(product, answers);
  }
  if (answers[highest] === UNKNOWN) {
    const using = product % highest === 0 ? lowestFactor(product / highest, highest - 1) : IMPOSSIBLE;
    answers[highest] = Math.max(Math.min(using, highest), lowestFactor(product, highest - 1));
  }
  return answers[highest];
}

/** Whether buildings taller than `height`, the tallest among them, can multiply to `product`. */
export function canFinish(product: number, height: number, tallest: number): boolean {
  if (height === tallest) return product === 1;
  return product % tallest === 0 && lowestFactor(product / tallest, tallest - 1) > Math.max(1, height);
}

/** Each rising list of heights that ends in the tallest and multiplies to `product`. */
export function* factorizations(product: number, tallest: number, above: number = 0): Generator<number[]> {
  if (above === tallest && product === 1) yield [];
  for (let height = above + 1; height <= tallest; height++) {
    if (product % height !== 0 || !canFinish(product / height, height, tallest)) continue;
    for (const rest of factorizations(product / height, tallest, height)) yield [height, ...rest];
  }
}
