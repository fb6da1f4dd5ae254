import { BLOCK_LENGTH, firstNumberOfSize } from '../collection/numbers.ts';

/** From Sunday. The week starts gently. */
const SIZE_OF_WEEKDAY = [8, 4, 5, 5, 6, 6, 7];
/** Shares no factor with the length of a block, so a weekday meets each puzzle once in 500 weeks. */
const STRIDE = 193;
const DAY_MS = 86_400_000;

/** The collection's puzzle for a day of the player's own calendar. It is the same for everyone, in every release. */
export function dailyNumber(date: Date): number {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return firstNumberOfSize(SIZE_OF_WEEKDAY[date.getDay()]) + ((day * STRIDE) % BLOCK_LENGTH);
}
