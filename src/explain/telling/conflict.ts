import type { Impasse } from '../../language/facts/contradictions.ts';
import type { Contradiction, Highlight } from '../../model/step.ts';
import type { Conflict } from '../core/conflict.ts';
import { tellDeadLine } from './cases.ts';
import type { Scene } from './scene.ts';
import { highlight, lineNotesOf } from './step.ts';

interface ToldConflict extends Highlight {
  impasse: Impasse;
}

export function tellConflict(see: Scene, conflict: Conflict): ToldConflict {
  if (conflict.kind === 'empty') {
    const { cell } = conflict;
    return { impasse: { kind: 'empty', cell: see.cellOf(cell) }, ...highlight(see, [cell], [cell], []) };
  }
  if (conflict.kind === 'broken') {
    const { marking, cells } = conflict.site;
    return { impasse: { kind: 'broken', marking }, ...highlight(see, cells, [], []) };
  }
  if (conflict.kind === 'no-place') {
    const { house, rank } = conflict;
    const impasse = { kind: 'no-place', house: see.houseOf(house), value: see.value(rank) } as const;
    return { impasse, ...highlight(see, see.atlas.houses[house].cells, [], []) };
  }
  const { line } = conflict;
  const { facts, cases } = tellDeadLine(see, line);
  return {
    impasse: { kind: 'dead-line', ...facts },
    ...highlight(see, line.cells, [], facts.clues),
    lineNotes: lineNotesOf(see, line.house),
    cases,
  };
}

export function contradictionOf(see: Scene, { impasse, ...shown }: ToldConflict): Contradiction {
  return { text: see.say.tell('impasseInFull', impasse), ...shown };
}
