// Contradictions, and the proofs that end in one.

import type { Impasse, Outline } from '../../facts/contradictions.ts';
import type { Recalled } from '../../facts/moves.ts';
import type { Wording } from '../../wording.ts';
import { markingName } from '../rule-names.ts';
import { refutation, supposition } from '../suppositions.ts';
import { deadLineInFull, deadLineInShort } from './cases.ts';
import { given } from './moves.ts';
import { type Phrases, several } from './phrases.ts';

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
    text: `${supposition(say.setting, assumed)} ${way} ${impasseClause(impasse, say)}. ${refutation(say.setting, assumed)}`,
  };
}
