const FIRST_FACTOR: u64 = ((<u64>0x2545f491) << 32) | 0x4f6cdd1d;
const SECOND_FACTOR: u64 = ((<u64>0x1e3779b9) << 32) | 0x7f4a7c15;

/** Spreads two words over a table of `2 ** bits` entries. Tables keep whole keys, so a clash only costs time. */
export function tableIndex(first: u64, second: u64, bits: i32): usize {
  return <usize>(((first * FIRST_FACTOR) ^ (second * SECOND_FACTOR)) >>> (64 - bits));
}
