// Chains as techniques: which is offered when, what it rests on, and its facts and arrows.
import type { Reason } from '../../language/shapes.ts';
import type { Link } from '../../model/step.ts';
import type { Deduction, Finder, Telling } from '../core/finder.ts';
import type { Loss, Notes } from '../core/notes.ts';
import { type Site, wholeGrid } from '../core/sites.ts';
import type { Scene } from '../telling/scene.ts';
import { type ChainName, chainKindsOf } from './chain-kinds.ts';
import { type Chain, shortestChain } from './chain-search.ts';
import {
  type Claim,
  candidateOf,
  IN_CELL,
  type LinkGraph,
  linkGraphOf,
  type StrongLink,
} from './link-graph.ts';

const SHORT: readonly ChainName[] = [
  'skyscraper',
  'two-string-kite',
  'turbot-fish',
  'empty-rectangle',
  'w-wing',
];
const LONG: readonly ChainName[] = ['colouring', 'x-chain', 'xy-chain', 'aic', 'grouped-aic'];

/** A chain of a plainer kind is easier to find and follow, so it may be dearer than the cheapest by less than this. */
const ALLOWANCE = 1.2;

const cheapest = new WeakMap<LinkGraph, Chain | undefined>();

/** The cheapest chain of any shape. */
export function cheapestChain(notes: Notes): Chain | undefined {
  const graph = linkGraphOf(notes);
  if (!cheapest.has(graph))
    cheapest.set(graph, shortestChain(graph, chainKindsOf(notes.board)['grouped-aic']));
  return cheapest.get(graph);
}

function lossesOf({ victims }: Chain): Loss[] {
  const ranks = new Map<number, number>();
  for (const { cell, rank } of victims.map(candidateOf))
    ranks.set(cell, (ranks.get(cell) ?? 0) | (1 << rank));
  return [...ranks].map(([cell, mask]) => ({ cell, ranks: mask }));
}

function premisesOf({ board }: Notes, { from, to, house }: StrongLink): Loss[] {
  if (house === IN_CELL) return [{ cell: from.cells[0], ranks: ~((1 << from.rank) | (1 << to.rank)) }];
  return board.geometry.houses[house].cells
    .filter((cell) => !from.cells.includes(cell) && !to.cells.includes(cell))
    .map((cell) => ({ cell, ranks: 1 << from.rank }));
}

function reasonOf(see: Scene, name: ChainName, links: readonly StrongLink[]): Reason {
  const spot = ({ cells, rank }: Claim) => ({ cells: see.cellsOf(cells), value: see.value(rank) });
  const strides = links.map(({ from, to, house }) => ({
    from: spot(from),
    to: spot(to),
    ...(house !== IN_CELL && { house: see.houseOf(house) }),
  }));
  if (name === 'w-wing') return { kind: 'wWing', strides };
  if (name === 'colouring') return { kind: 'colouring', strides };
  if (LONG.includes(name)) return { kind: 'linkChain', technique: name, strides };
  const inner = [...links[0].to.cells, ...links[1].from.cells];
  const joint = see.atlas.houses.find(({ cells }) => inner.every((cell) => cells.includes(cell)));
  return { kind: 'twoLinks', technique: name, strides, joint: joint && see.houseOf(joint.house) };
}

function tellChain(see: Scene, name: ChainName, links: readonly StrongLink[], losses: Loss[]): Telling {
  const claims = links.flatMap(({ from, to }) => [from, to]);
  const marks = claims.map(({ cells, rank }) => cells.map((cell) => see.mark(cell, rank)));
  const focus = [...new Set(claims.flatMap(({ cells }) => cells))];
  const houses = links.flatMap(({ house }) => (house === IN_CELL ? [] : see.atlas.houses[house].cells));
  return {
    reason: reasonOf(see, name, links),
    links: marks.slice(1).map((to, at): Link => ({ from: marks[at], to, isStrong: at % 2 === 0 })),
    cells: [...new Set([...houses, ...focus, ...losses.map(({ cell }) => cell)])],
    focus,
  };
}

function findChain(name: ChainName, notes: Notes, site: Site): Deduction | undefined {
  const ceiling = SHORT.includes(name) ? Number.POSITIVE_INFINITY : cheapestChain(notes)?.price;
  const chain =
    ceiling === undefined
      ? undefined
      : shortestChain(linkGraphOf(notes), chainKindsOf(notes.board)[name], ceiling + ALLOWANCE);
  return (
    chain && {
      technique: name,
      site,
      losses: lossesOf(chain),
      length: SHORT.includes(name) ? undefined : chain.links.length,
      premises: () => chain.links.flatMap((link) => premisesOf(notes, link)),
      tell: (see, losses) => tellChain(see, name, chain.links, losses),
    }
  );
}

export function chainFinders(): Finder[] {
  return [...SHORT, ...LONG].map((id) => ({
    id,
    isDear: true,
    sites: wholeGrid,
    find: (notes, site) => findChain(id, notes, site),
  }));
}
