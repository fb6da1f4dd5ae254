// The named chains, each as the links that it may use and the shape that they must make.
import type { Board } from '../../model/board.ts';
import type { ChainKind } from './chain-search.ts';
import { type Claim, IN_CELL, isGrouped, type StrongLink } from './link-graph.ts';

export type ChainName =
  | 'skyscraper'
  | 'two-string-kite'
  | 'turbot-fish'
  | 'empty-rectangle'
  | 'w-wing'
  | 'colouring'
  | 'x-chain'
  | 'xy-chain'
  | 'aic'
  | 'grouped-aic';

/** Beside clues or cages, a proof by contradiction that uses them is shorter than a long chain that cannot. */
const LONGEST = { withClues: 4, without: 12 } as const;

const inCell = ({ house }: StrongLink): boolean => house === IN_CELL;
const inHouse = ({ house }: StrongLink): boolean => house !== IN_CELL;
const inTwoCells = (link: StrongLink): boolean => inHouse(link) && !isGrouped(link);
const sameRank = (one: Claim, other: Claim): boolean => one.rank === other.rank;
const endsAlike = (links: readonly StrongLink[]): boolean =>
  sameRank(links[0].from, links[links.length - 1].to);

export function chainKindsOf({ size, lines, constraints }: Board): Record<ChainName, ChainKind> {
  const length = lines.length + constraints.length > 0 ? LONGEST.withClues : LONGEST.without;
  const inLine = (link: StrongLink): boolean => inHouse(link) && link.house < 2 * size;
  const inRow = ({ house }: StrongLink): boolean => house < size;
  const crossing = (link: StrongLink, { cells: [cell] }: Claim): number =>
    inRow(link) ? cell % size : Math.floor(cell / size);
  return {
    skyscraper: {
      length: 2,
      takes: (link) => inLine(link) && !isGrouped(link),
      joins: sameRank,
      fits: ([one, other]) =>
        inRow(one) === inRow(other) && crossing(one, one.to) === crossing(other, other.from),
    },
    'two-string-kite': {
      length: 2,
      takes: (link, at) => inLine(link) && inRow(link) === (at === 0),
      joins: sameRank,
    },
    'turbot-fish': { length: 2, takes: inTwoCells, joins: sameRank },
    'empty-rectangle': {
      length: 2,
      takes: (link, at) => (at === 0 ? inTwoCells(link) : inHouse(link) && !inLine(link)),
      joins: sameRank,
    },
    'w-wing': {
      length: 3,
      takes: (link, at) => (at === 1 ? inHouse(link) : inCell(link)),
      joins: sameRank,
      fits: (links) => links.length === 3 && endsAlike(links),
    },
    colouring: {
      length,
      takes: inTwoCells,
      joins: (from, to) => from.strong.some((link) => link.to === to && inHouse(link)),
    },
    'x-chain': { length, takes: inHouse, joins: sameRank },
    'xy-chain': { length, takes: inCell, fits: endsAlike },
    aic: { length, takes: (link) => !isGrouped(link) },
    'grouped-aic': { length, takes: () => true },
  };
}
