// A condition on some cells of a board, with the filter that every engine and the explainer use for it.
import type { RuleMarking } from '../data/marking.ts';
import type { Clue } from '../data/puzzle.ts';
import type { Automaton, Condition, Sieve } from './automaton.ts';
import type { Budget } from './budget.ts';
import { type Alphabet, type Diagram, diagramFor, END } from './diagram.ts';

/** What a constraint stands for. One that only follows from others has neither. */
export interface Source {
  clue?: Clue;
  marking?: RuleMarking;
}

// Room for one filtering, which grows as needed. By node: the stamp of the last pass that reached it.
let visits = new Int32Array(0);
let stamp = 0;
// The nodes reached, layer after layer, and where each layer starts.
let queue = new Int32Array(0);
const layerStart: number[] = [];

export class Constraint {
  /** For a clue, from the clue inward. */
  readonly cells: readonly number[];
  readonly source: Source;
  /** A quicker and weaker filter, if its rule has one for this board. */
  readonly sieve: Sieve | undefined;
  private readonly automaton: Automaton;
  private readonly alphabet: Alphabet;
  private unrolled: Diagram | undefined;

  constructor({ cells, automaton }: Condition, alphabet: Alphabet, source: Source = {}) {
    this.cells = cells;
    this.source = source;
    this.sieve = alphabet.lowestHeight === 1 ? automaton.sieve : undefined;
    this.automaton = automaton;
    this.alphabet = alphabet;
  }

  /** Made on first use. On a large board that takes a while, so a search asks for it early, with its budget. */
  diagram(budget?: Budget): Diagram {
    this.unrolled ??= diagramFor(this.automaton, this.cells.length, this.alphabet, budget);
    return this.unrolled;
  }

  /**
   * `masks` has the candidates of the whole board. Writes to `kept`, for each position in `cells`, those that
   * occur in some accepted filling. False if there is none.
   */
  filter(masks: ArrayLike<number>, kept: Int32Array | number[]): boolean {
    const { cells } = this;
    const { root, firstEdge, ranks, target } = this.unrolled ?? this.diagram();
    if (visits.length <= root || stamp > 2 ** 30) {
      visits = new Int32Array(2 * root + 2);
      queue = new Int32Array(visits.length);
      stamp = 0;
    }
    const [seen, nodes] = [visits, queue];
    const reached = ++stamp;
    const finishing = ++stamp;
    let tail = 0;
    nodes[tail++] = root;
    for (let at = 0, head = 0; at < cells.length; at++) {
      const mask = masks[cells[at]];
      layerStart[at] = head;
      for (const end = tail; head < end; head++) {
        const last = firstEdge[nodes[head] + 1];
        for (let edge = firstEdge[nodes[head]]; edge < last; edge++) {
          if ((ranks[edge] & mask) === 0 || seen[target[edge]] === reached) continue;
          seen[target[edge]] = reached;
          nodes[tail++] = target[edge];
        }
      }
      if (head === tail) return false;
    }
    seen[END] = finishing;
    for (let at = cells.length - 1, head = tail - 2; at >= 0; at--) {
      const mask = masks[cells[at]];
      let used = 0;
      for (const first = layerStart[at]; head >= first; head--) {
        const node = nodes[head];
        let onward = 0;
        for (let edge = firstEdge[node], last = firstEdge[node + 1]; edge < last; edge++) {
          if (seen[target[edge]] === finishing) onward |= ranks[edge];
        }
        if ((onward & mask) !== 0) seen[node] = finishing;
        used |= onward;
      }
      kept[at] = used & mask;
    }
    return true;
  }
}

/** For each cell, the positions in the list of the constraints that read it. */
export function constraintsByCell(
  constraints: readonly Constraint[],
  cellCount: number,
): (readonly number[])[] {
  const none: number[] = [];
  const lists = new Array<number[]>(cellCount).fill(none);
  for (let index = 0; index < constraints.length; index++) {
    for (const cell of constraints[index].cells) {
      if (lists[cell] === none) lists[cell] = [index];
      else lists[cell].push(index);
    }
  }
  return lists;
}
