// Sets of up to 32 members, held in a signed 32-bit integer.

export function bitCount(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The set of members 0 to `count - 1`. */
export function lowBits(count: number): number {
  return count >= 32 ? -1 : ((1 << count) - 1) | 0;
}

export function hasAtMostOneBit(mask: number): boolean {
  return (mask & (mask - 1)) === 0;
}

export function listBits(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** Member `i` becomes member `31 - i`. */
export function reverseBits(mask: number): number {
  let bits = ((mask >>> 1) & 0x55555555) | ((mask & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}
