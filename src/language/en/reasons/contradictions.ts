// Contradictions, and the proofs that end in one. Every front end tells them in these words.

import type { House } from '../../../data/house.ts';
import type { RuleMarking } from '../../../data/marking.ts';
import type { Cell, Mark } from '../../../data/puzzle.ts';
import { markingName } from '../rule-names.ts';
import { type DeadLine, deadLineInFull, deadLineInShort } from './cases.ts';
import { given, type Recalled } from './moves.ts';
import { type Phrases, several } from './phrases.ts';
import type { Wording } from './wording.ts';

export type Impasse =
  | { kind: 'empty'; cell: Cell }
  | { kind: 'no-place'; house: House; value: number }
  | { kind: 'broken'; marking: RuleMarking }
  | ({ kind: 'dead-line' } & DeadLine);

/** What is wrong, as a clause. */
function impasseClause(impasse: Impasse, say: Phrases): string {
  if (impasse.kind === 'empty') return `no ${say.noun} is left for ${say.cell(impasse.cell)}`;
  if (impasse.kind === 'broken') return `${markingName(impasse.marking)} cannot be met`;
  const house = say.house(impasse.house);
  if (impasse.kind === 'no-place') return `${house} has no place for its ${say.name(impasse.value)}`;
  return `${house} cannot meet its ${impasse.clues.length > 1 ? 'clues' : 'clue'}`;
}

export function impasseInFull(impasse: Impasse, say: Phrases): string {
  return impasse.kind === 'dead-line' ? deadLineInFull(impasse, say) : `Now ${impasseClause(impasse, say)}.`;
}

export function impasseInShort(impasse: Impasse, recalled: Recalled | undefined, say: Phrases): string {
  const reason =
    impasse.kind === 'dead-line' ? deadLineInShort(impasse, say) : `${impasseClause(impasse, say)}.`;
  return given(recalled, `But then ${reason}`, say);
}

export function supposition(assumed: Mark, say: Pick<Phrases, 'cell' | 'height'>): string {
  return `Suppose ${say.cell(assumed)} is ${say.height(assumed.value)}.`;
}

/** `left` is what the cell then holds, if only one candidate is left. */
export function refutation(assumed: Mark, say: Pick<Phrases, 'cell' | 'height'>, left?: number): string {
  const leaving = left === undefined ? '' : `, which leaves ${say.height(left)}`;
  return `So ${say.cell(assumed)} is not ${say.height(assumed.value)}${leaving}.`;
}

interface Outline {
  assumed: Mark;
  /** The cells that the chain decides, in order. */
  decided: Mark[];
  steps: number;
  impasse: Impasse;
}

const MAX_DECISIONS_IN_OUTLINE = 5;

export function proofOutline({ assumed, decided, steps, impasse }: Outline, say: Phrases): Wording {
  const facts = decided.map((mark) => `${say.cell(mark)} is ${say.height(mark.value)}`);
  const ending = facts.length > MAX_DECISIONS_IN_OUTLINE ? 'and so on until' : 'and in the end';
  const later = steps === 0 ? 'Then' : `Then, ${several(steps, 'step')} later,`;
  const way =
    facts.length > 0 ? `Then ${facts.slice(0, MAX_DECISIONS_IN_OUTLINE).join(', ')}, ${ending}` : later;
  return {
    where: `Look at ${say.cell(assumed)}.`,
    idea: `Suppose that ${say.cell(assumed)} is ${say.height(assumed.value)}, and follow the consequences until something breaks.`,
    text: `${supposition(assumed, say)} ${way} ${impasseClause(impasse, say)}. ${refutation(assumed, say)}`,
  };
}
