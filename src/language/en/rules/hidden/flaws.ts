import type { Cell, Clue } from '../../../../data/puzzle.ts';
import type { Phrases } from '../../reasons/phrases.ts';

interface TooSoon {
  clue: Clue;
  /** The heights cannot rise beyond it. */
  cell: Cell;
  /** It may hold the clue's height, but with nothing taller in front. */
  mayBeIt: boolean;
}

function hiddenTooSoon({ clue, cell, mayBeIt }: TooSoon, say: Phrases, viewer: string): string {
  return mayBeIt
    ? `by ${say.cell(cell)}, ${viewer} would see ${say.the(clue.value)} or miss another building first`
    : `by ${say.cell(cell)}, a building other than ${say.the(clue.value)} would be hidden from ${viewer}`;
}

function neverHidden({ clue }: { clue: Clue }, say: Phrases, viewer: string): string {
  return `nothing taller could stand just before ${say.the(clue.value)} to hide it from ${viewer === 'it' ? 'the clue' : viewer}`;
}

export default { hiddenTooSoon, neverHidden };
