// Lists the crosses, one from each class that renaming the ranks makes alike.
import { areDisjoint, type RankMap, type RankMaps } from './maps.ts';

/** A filling of some rows and columns, without the order of the lines that cross them. */
export interface Cross {
  /** For each row, the rank that it has in the column where the first row has a given rank. */
  rows: RankMap[];
  /** The same for the columns. */
  columns: RankMap[];
  /** The rank where the first row meets the first column, if there is a column. */
  corner: number;
  /** The renamings that leave it as it is. */
  symmetries: readonly RankMap[];
}

/** One map from each class that the symmetries make alike, with those of them that keep it. */
function* representatives(
  maps: RankMaps,
  options: readonly RankMap[],
  symmetries: readonly RankMap[],
): Generator<[RankMap, RankMap[]]> {
  const isMet = new Uint8Array(maps.numbered.length);
  for (const map of options) {
    const number = maps.numberOf(map);
    if (isMet[number]) continue;
    const images = symmetries.map((names) => maps.renamed(map, names));
    for (const image of images) isMet[image] = 1;
    yield [map, symmetries.filter((_, at) => images[at] === number)];
  }
}

export function crossClasses(maps: RankMaps, rowCount: number, columnCount: number): Generator<Cross> {
  const beside = (lines: readonly RankMap[]): RankMap[] =>
    maps.derangements.filter((map) => lines.every((line) => areDisjoint(line, map)));

  function* extensions(cross: Cross): Generator<Cross> {
    const { rows, columns, corner, symmetries } = cross;
    if (rows.length < rowCount) {
      for (const [row, kept] of representatives(maps, beside(rows), symmetries))
        yield* extensions({ ...cross, rows: [...rows, row], symmetries: kept });
    } else if (columns.length === columnCount) {
      yield cross;
    } else if (columns.length === 0) {
      for (const [[rank], kept] of representatives(maps, maps.constants, symmetries))
        yield* extensions({ rows, columns: [maps.identity], corner: rank, symmetries: kept });
    } else {
      const meetsRows = (column: RankMap): boolean =>
        rows.every((row) => row[column[corner]] === column[row[corner]]);
      for (const [column, kept] of representatives(maps, beside(columns).filter(meetsRows), symmetries))
        yield* extensions({ ...cross, columns: [...columns, column], symmetries: kept });
    }
  }
  return extensions({ rows: [maps.identity], columns: [], corner: 0, symmetries: maps.permutations });
}
