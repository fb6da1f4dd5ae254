import type { Maker } from '../../../generate/maker.ts';
import { parityOf } from '../model.ts';

const maker: Maker = {
  markingsOf: (solution) =>
    solution
      .flatMap((values, row) =>
        values.map((value, col) => ({ cells: [{ row, col }], value: parityOf(value) })),
      )
      .filter(({ value }) => value !== 0),
  // From all of them, so many would come to be needed that the board would be more marks than not.
  share: 0.45,
  accepts: (markings, size) => markings.length >= size / 2,
};

export default maker;
