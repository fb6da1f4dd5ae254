import type { Contradiction } from '../../model/step.ts';
import type { Conflict } from '../core/conflict.ts';
import { tellDeadLine } from './cases.ts';
import type { Narrator } from './narrator.ts';
import { highlight } from './step.ts';

/** What is wrong, as the end of a sentence. */
export function conflictInBrief(say: Narrator, conflict: Conflict): string {
  if (conflict.kind === 'empty') return `no ${say.noun} is left for ${say.cell(conflict.cell)}`;
  const house = say.house(conflict.house);
  if (conflict.kind === 'no-place') return `${house} has no place for its ${say.name(conflict.rank)}`;
  const line = say.atlas.lineOf[conflict.house];
  return `${house} cannot meet its ${line?.front && line.back ? 'clues' : 'clue'}`;
}

export function contradictionOf(say: Narrator, conflict: Conflict): Contradiction {
  const text = `Now ${conflictInBrief(say, conflict)}.`;
  if (conflict.kind === 'empty') return { text, ...highlight(say, [conflict.cell], [conflict.cell], []) };
  const { cells } = say.atlas.houses[conflict.house];
  const line = say.atlas.lineOf[conflict.house];
  if (conflict.kind === 'no-place' || !line) return { text, ...highlight(say, cells, [], []) };
  const told = tellDeadLine(say, line);
  return { text: told.text, ...highlight(say, cells, [], told.clues), lineNotes: say.lineNotes(line.house) };
}
