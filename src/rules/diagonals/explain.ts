// A height must stand somewhere in a house, so a cell that is in line with all its places there loses it.
import type { Finder } from '../../explain/core/finder.ts';
import { arePeers } from '../../explain/core/notes.ts';
import type { ExplainPart } from '../../explain/core/part.ts';
import { elsewhere, fewPlaces } from '../../explain/techniques/intersections.ts';

/** A cell meets a house that it is not in along its row, its column and a diagonal. */
const MOST_CROSSINGS = 3;

const crossing: Finder = {
  id: 'diagonal-crossing',
  sites: ({ houses }) => houses,
  find(notes, site) {
    const { board, masks } = notes;
    for (const [rank, places] of fewPlaces(notes, site, MOST_CROSSINGS)) {
      const bit = 1 << rank;
      const cell = masks.findIndex(
        (mask, other) => (mask & bit) !== 0 && places.every((place) => arePeers(board, other, place)),
      );
      if (cell < 0) continue;
      return {
        technique: 'diagonal-crossing',
        site,
        losses: [{ cell, ranks: bit }],
        premises: () => elsewhere(site, places, rank),
        tell: (see) => ({
          reason: {
            kind: 'diagonalCrossing',
            house: see.houseOf(site.house),
            value: see.value(rank),
            places: see.ties(cell, places),
          },
          focus: places,
        }),
      };
    }
    return undefined;
  },
};

export default { finders: [crossing] } satisfies ExplainPart;
