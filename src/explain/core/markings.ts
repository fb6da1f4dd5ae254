// A marking, such as a cage, as a place to look: its cells and the constraints that it compiles to.
import type { RuleMarking } from '../../data/marking.ts';
import type { Board } from '../../model/board.ts';
import type { Constraint } from '../../model/constraint.ts';

export interface MarkingSite {
  /** A house that holds all its cells, or -1. */
  house: number;
  cells: readonly number[];
  marking: RuleMarking;
  constraints: Constraint[];
}

export function markingSitesOf({ constraints, geometry, size }: Board): MarkingSite[] {
  const sites = new Map<RuleMarking, MarkingSite>();
  for (const constraint of constraints) {
    const { marking } = constraint.source;
    if (!marking) continue;
    if (!sites.has(marking)) {
      const cells = marking.cells.map(({ row, col }) => row * size + col);
      const shared = geometry.housesOfCell[cells[0]].find((house) =>
        cells.every((cell) => geometry.housesOfCell[cell].includes(house)),
      );
      sites.set(marking, { house: shared ?? -1, cells, marking, constraints: [] });
    }
    sites.get(marking)?.constraints.push(constraint);
  }
  return [...sites.values()];
}

/** For each of a marking's cells, the candidates that its constraints leave. Nothing, if they cannot be met. */
export function keptByMarking({ cells, constraints }: MarkingSite, masks: Int32Array): number[] | undefined {
  const left = masks.slice();
  const kept: number[] = [];
  for (let at = 0, idle = 0; idle < constraints.length; at = (at + 1) % constraints.length, idle++) {
    const constraint = constraints[at];
    if (!constraint.filter(left, kept)) return undefined;
    for (const [position, cell] of constraint.cells.entries()) {
      if (left[cell] !== kept[position]) idle = 0;
      left[cell] = kept[position];
    }
  }
  return cells.map((cell) => left[cell]);
}
