// The sweep of ../portable.ts, in vectors.
import { sweepLong } from './long';
import { LARGEST_SHORT_CLUE, sweepShort } from './short';

export { FITTING, OPTIONS, SPARE } from './rows';

export function sweep(steps: i32, clue: i32, lastRecords: i32, firstWeight: i32, parks: i32): void {
  if (clue <= LARGEST_SHORT_CLUE && firstWeight === 1 && parks === 0) sweepShort(steps, clue, lastRecords);
  else sweepLong(steps, clue, lastRecords, firstWeight, parks);
}
