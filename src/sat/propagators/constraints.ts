// Any constraint of the board, through its diagram.
//
// To explain a loss, the cell is held to what it lost, so that no path is left, and the nodes are marked from which
// the end could still be reached. A walk from the root may then take any edge at all that leads to an unmarked node.
// The edges that it must not take are the causes.
import type { Budget } from '../../model/budget.ts';
import { type Constraint, constraintsByCell } from '../../model/constraint.ts';
import { END } from '../../model/diagram.ts';
import type { Causes } from '../causes.ts';
import { CONSTRAINT, NONE, reasonOf, type Trail } from '../trail.ts';

export class Constraints {
  /** By cell: the constraints that read it. */
  readonly ofCell: readonly (readonly number[])[];
  private readonly kept: Int32Array;

  constructor(
    readonly all: readonly Constraint[],
    private readonly trail: Trail,
    budget?: Budget,
  ) {
    this.ofCell = constraintsByCell(all, trail.candidates.length);
    this.kept = new Int32Array(all.length > 0 ? trail.candidates.length : 0);
    for (const constraint of all) constraint.diagram(budget);
  }

  filter(index: number): boolean {
    const { trail, kept } = this;
    const constraint = this.all[index];
    const reason = reasonOf(CONSTRAINT, index);
    if (!constraint.filter(trail.candidates, kept)) return trail.fail(reason, NONE);
    const { cells } = constraint;
    for (let at = 0; at < cells.length; at++) trail.narrow(cells[at], kept[at], reason);
    return true;
  }

  explain(index: number, target: number, lost: number, time: number, causes: Causes): number {
    const { trail } = this;
    const { cells } = this.all[index];
    const { root, firstEdge, layer, ranks, target: nextNode } = this.all[index].diagram();
    const masks = cells.map((cell) => (cell === target ? lost : trail.candidatesBefore(cell, time)));
    const finishes = new Uint8Array(root + 1);
    finishes[END] = 1;
    for (let node = END + 1; node <= root; node++) {
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1] && !finishes[node]; edge++) {
        if (ranks[edge] & masks[layer[node]]) finishes[node] = finishes[nextNode[edge]];
      }
    }
    const blamed = cells.map(() => 0);
    const reached = new Uint8Array(root + 1);
    reached[root] = 1;
    for (let node = root; node > END; node--) {
      if (!reached[node]) continue;
      const at = layer[node];
      const open = cells[at] === target ? lost : trail.rootCandidates[cells[at]];
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        if ((ranks[edge] & open) === 0) continue;
        if (finishes[nextNode[edge]]) blamed[at] |= ranks[edge];
        else reached[nextNode[edge]] = 1;
      }
    }
    for (const [at, cell] of cells.entries()) if (cell !== target) causes.add(cell, blamed[at]);
    return ~lost;
  }
}
