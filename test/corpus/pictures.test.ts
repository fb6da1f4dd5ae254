import { expect, test } from 'vitest';
import { readPicture } from '../../src/picture/index.ts';
import { faultsOf, isHeldOut, openPicture, readLabels } from '../support/pictures/labelled.ts';

// The held-out photos are left to the benchmark, so that no change is made to suit them.
const photos = readLabels('sudoku').filter((label) => !isHeldOut(label));

test.for([...readLabels('skyscrapers'), ...photos.filter((_, at) => at % 8 === 0)])(
  '$file is read exactly',
  async (label) => {
    expect(faultsOf(await readPicture(await openPicture(label)), label)).toEqual([]);
  },
);
