// Finds chains of strong links joined by weak ones. If the first claim of a chain is false the second is true,
// the third false, and so on to the last, which is true. So one of the two ends is true, and a candidate that
// each of them would remove can go.

import { type Claim, isGrouped, type LinkGraph, type StrongLink } from './link-graph.ts';

export interface Chain {
  links: StrongLink[];
  /** The candidates that go. */
  victims: number[];
  /** Its strong links, with something added for groups and taken off for deciding a cell. */
  price: number;
}

/** The chains that one technique is about. */
export interface ChainKind {
  /** The most strong links. */
  length: number;
  /** Whether a strong link can be the chain's number `at`, from 0. */
  takes(link: StrongLink, at: number): boolean;
  /** Whether a weak link will do. By default all do. */
  joins?(from: Claim, to: Claim): boolean;
  /** Whether a whole chain has the shape. By default all have. */
  fits?(links: readonly StrongLink[]): boolean;
}

/** Counted in strong links: what a group adds to the reading, and what it is worth that a cell is decided. */
const COST_OF_GROUP = 0.3;
const WORTH_OF_DECIDING = 1.5;

/** A chain that comes back to a candidate is sound, but nobody would read it. */
function crossesItself(links: readonly StrongLink[]): boolean {
  const claims = links.flatMap(({ from, to }) => [from, to]);
  return claims.some(({ rank, cells }, at) =>
    claims
      .slice(0, at)
      .some((other) => other.rank === rank && other.cells.some((cell) => cells.includes(cell))),
  );
}

/** A chain under way: its last link, and the chain before that. */
interface Path {
  link: StrongLink;
  before?: Path;
}

function linksOf({ link, before }: Path): StrongLink[] {
  return before ? [...linksOf(before), link] : [link];
}

/** The cheapest chain of a kind that removes something, below a price. It searches breadth first from each claim. */
export function shortestChain(
  graph: LinkGraph,
  kind: ChainKind,
  ceiling: number = Number.POSITIVE_INFINITY,
): Chain | undefined {
  let best: Chain | undefined;
  let bestPrice = ceiling;
  // Each entry holds the start that last marked it, so nothing has to be cleared between starts.
  const falseFrom = new Int32Array(graph.claims.length).fill(-1);
  const trueFrom = falseFrom.slice();
  const victimOf = new Int32Array(graph.notes.masks.length << 5).fill(-1);

  function consider(start: number, path: Path): void {
    const ofEnd = graph.victimsOf(path.link.to);
    if (!ofEnd.some((key) => victimOf[key] === start)) return;
    const victims = ofEnd.filter((key) => victimOf[key] === start);
    const links = linksOf(path);
    const worth = victims.some((key) => graph.isDecisive(key)) ? WORTH_OF_DECIDING : 0;
    const price = links.length + COST_OF_GROUP * links.filter(isGrouped).length - worth;
    if (price >= bestPrice || kind.fits?.(links) === false || crossesItself(links)) return;
    best = { links, victims, price };
    bestPrice = price;
  }

  function extend(start: number, paths: readonly Path[], at: number): Path[] {
    const longer: Path[] = [];
    for (const before of paths) {
      for (const rival of graph.rivalsOf(before.link.to)) {
        if (falseFrom[rival.id] === start || kind.joins?.(before.link.to, rival) === false) continue;
        falseFrom[rival.id] = start;
        for (const link of rival.strong) {
          if (trueFrom[link.to.id] === start || !kind.takes(link, at)) continue;
          trueFrom[link.to.id] = start;
          longer.push({ link, before });
        }
      }
    }
    return longer;
  }

  for (const claim of graph.claims) {
    const start = claim.id;
    let paths: Path[] = claim.strong.filter((link) => kind.takes(link, 0)).map((link) => ({ link }));
    if (paths.length === 0) continue;
    for (const key of graph.victimsOf(claim)) victimOf[key] = start;
    falseFrom[start] = start;
    for (let at = 1; at < kind.length && at + 1 - WORTH_OF_DECIDING < bestPrice && paths.length > 0; at++) {
      paths = extend(start, paths, at);
      for (const path of paths) consider(start, path);
    }
  }
  return best;
}
