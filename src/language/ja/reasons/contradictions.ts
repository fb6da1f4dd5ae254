// Contradictions, and the proofs that end in one.

import type { Impasse, Outline } from '../../facts/contradictions.ts';
import type { Recalled } from '../../facts/moves.ts';
import type { Wording } from '../../wording.ts';
import { markingName } from '../rule-names.ts';
import { refutation, supposition } from '../suppositions.ts';
import { deadLineInFull, deadLineInShort } from './cases.ts';
import { given } from './moves.ts';
import { lookAt, type Phrases } from './phrases.ts';

/** What is wrong, as the end of a sentence. */
function impasseClause(impasse: Impasse, say: Phrases): string {
  if (impasse.kind === 'empty') return `${say.cell(impasse.cell)}に入る${say.noun}がなくなります。`;
  if (impasse.kind === 'broken') return `${markingName(impasse.marking)}を満たせなくなります。`;
  const house = say.house(impasse.house);
  if (impasse.kind === 'no-place') return `${house}に${say.all(impasse.value)}の入る場所がなくなります。`;
  return `${house}の手がかりを満たせなくなります。`;
}

export function impasseInFull(impasse: Impasse, say: Phrases): string {
  return impasse.kind === 'dead-line'
    ? deadLineInFull(impasse, say)
    : `ここで、${impasseClause(impasse, say)}`;
}

export function impasseInShort(impasse: Impasse, recalled: Recalled | undefined, say: Phrases): string {
  const reason = impasse.kind === 'dead-line' ? deadLineInShort(impasse, say) : impasseClause(impasse, say);
  return given(recalled, `ところが、これでは${reason}`, say);
}

const MAX_DECISIONS_IN_OUTLINE = 5;

export function proofOutline({ assumed, decided, steps, impasse }: Outline, say: Phrases): Wording {
  const facts = decided.map((mark) => `${say.cell(mark)}は${say.height(mark.value)}`);
  const ending = facts.length > MAX_DECISIONS_IN_OUTLINE ? '……と順に決まっていき、' : 'と決まり、';
  const later = steps === 0 ? '' : `${steps}手先で`;
  const way =
    facts.length > 0 ? `${facts.slice(0, MAX_DECISIONS_IN_OUTLINE).join('、')}${ending}最後には` : later;
  return {
    where: lookAt(say.cell(assumed)),
    idea: `${say.cell(assumed)}が${say.height(assumed.value)}だと仮定して、矛盾が出るまで進めてみましょう。`,
    text: `${supposition(say.setting, assumed)}すると、${way}${impasseClause(impasse, say)}${refutation(say.setting, assumed)}`,
  };
}
