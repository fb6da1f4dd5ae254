// An automaton unrolled over its cells: a graph with a layer of edges for each cell, in which the paths from ROOT
// to END are just the fillings that it accepts. Dead ends are dropped and nodes with equal futures merged, so
// filtering candidates, explaining a loss and writing clauses are each a walk or two over few edges.
import { type Automaton, FAILED } from './automaton.ts';
import type { Budget } from './budget.ts';

export const END = 0;
const DEAD = -1;

export interface Diagram {
  /** The last node. With nothing accepted, it has no edges. */
  root: number;
  /** A node's edges run from `firstEdge[node]` to the next node's first. They lead to lower numbers. */
  firstEdge: Int32Array;
  /** By node: the position of the cell that its edges read. */
  layer: Int32Array;
  /** By edge: the ranks that take it. No two edges of a node share one. */
  ranks: Int32Array;
  target: Int32Array;
}

export interface Alphabet {
  rankCount: number;
  /** The height of rank 0: a park's 0, or 1. */
  lowestHeight: number;
}

function unroll(automaton: Automaton, length: number, alphabet: Alphabet, budget?: Budget): Diagram {
  const firstEdge = [0, 0];
  const layer = [length];
  const ranks: number[] = [];
  const target: number[] = [];
  const nodeOfState = Array.from({ length }, () => new Map<number, number>());
  const nodeOfEdges = new Map<string, number>();

  function addNode(ranksByTarget: Map<number, number>, position: number): number {
    layer.push(position);
    for (const [node, mask] of ranksByTarget) {
      target.push(node);
      ranks.push(mask);
    }
    return firstEdge.push(ranks.length) - 2;
  }

  function nodeFor(state: number, position: number): number {
    if (position === length) return automaton.accepts(state) ? END : DEAD;
    const known = nodeOfState[position].get(state);
    if (known !== undefined) return known;
    if (nodeOfState[position].size % 64 === 63) budget?.checkTime();
    const ranksByTarget = new Map<number, number>();
    for (let rank = 0; rank < alphabet.rankCount; rank++) {
      const next = automaton.next(state, rank + alphabet.lowestHeight, position);
      const node = next === FAILED ? DEAD : nodeFor(next, position + 1);
      if (node !== DEAD) ranksByTarget.set(node, (ranksByTarget.get(node) ?? 0) | (1 << rank));
    }
    let node = DEAD;
    if (ranksByTarget.size > 0) {
      const edges = [...ranksByTarget].join();
      node = nodeOfEdges.get(edges) ?? addNode(ranksByTarget, position);
      nodeOfEdges.set(edges, node);
    }
    nodeOfState[position].set(state, node);
    return node;
  }

  const found = nodeFor(automaton.start, 0);
  return {
    root: found === DEAD ? addNode(new Map(), 0) : found,
    firstEdge: Int32Array.from(firstEdge),
    layer: Int32Array.from(layer),
    ranks: Int32Array.from(ranks),
    target: Int32Array.from(target),
  };
}

/** About 16 MB. */
const MOST_KEPT_EDGES = 2 ** 21;
/** What a diagram costs beside its edges, in edges. */
const OVERHEAD = 64;
const kept = new Map<string, Diagram>();
let keptEdges = 0;

/** The same few sums and clues come up in puzzle after puzzle, so diagrams are kept. */
export function diagramFor(
  automaton: Automaton,
  length: number,
  alphabet: Alphabet,
  budget?: Budget,
): Diagram {
  const key = `${(length * 64 + alphabet.rankCount) * 2 + alphabet.lowestHeight} ${automaton.key}`;
  let diagram = kept.get(key);
  if (!diagram) {
    budget?.checkTime();
    diagram = unroll(automaton, length, alphabet, budget);
    if (keptEdges > MOST_KEPT_EDGES) {
      kept.clear();
      keptEdges = 0;
    }
    kept.set(key, diagram);
    keptEdges += diagram.ranks.length + OVERHEAD;
  }
  return diagram;
}
