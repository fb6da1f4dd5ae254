// From a known sum of some cells to what one of them loses.
import type { Struck } from '../../../../data/facts.ts';
import { type Cell, type Mark, PARK } from '../../../../data/puzzle.ts';
import { type Narrowing, shortfallOf } from '../../../facts/rules/cages.ts';
import type { Case } from '../../grammar.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "der 4 in Z1S8 und der 2 in Z1S9". */
export function marksInWords(marks: readonly Mark[], say: Phrases, inCase: Case): string {
  return listInWords(marks.map((mark) => `${say.theOne(mark.value, inCase)} in ${say.cell(mark)}`));
}

/** After "also": "ergeben Z1S1 und Z1S2 zusammen 11", "ist Z2S1 um 3 größer als Z1S9". */
export function equation(added: Cell[], subtracted: Cell[], total: number, say: Phrases): string {
  if (added.length === 0 || (subtracted.length > 0 && total < 0))
    return equation(subtracted, added, -total, say);
  const subject = added.length > 1 ? `ergeben ${say.cells(added)} zusammen` : `ist ${say.cells(added)}`;
  if (subtracted.length === 0) return `${subject} ${added.length > 1 ? total : say.a(total || PARK)}`;
  const [same, more] =
    added.length > 1 ? ['so viel wie', `${total} mehr als`] : ['so groß wie', `um ${total} größer als`];
  return `${subject} ${total === 0 ? same : more} ${say.cells(subtracted)}${subtracted.length > 1 ? ' zusammen' : ''}`;
}

/** Why the others cannot make up what a lost candidate would leave. */
export function shortfall(facts: Narrowing, say: Phrases, struck: Struck[]): string {
  const { subtracted, others } = facts;
  const [{ cell, values }] = struck;
  const { least, most, isOutOfRange, partners, repeat } = shortfallOf(facts, struck[0]);
  const names = say.cells(others.map((other) => other.cell));
  const result = say.outcome(struck);
  const bounds = [
    ...(least !== undefined ? [`mindestens ${least}`] : []),
    ...(most !== undefined ? [`höchstens ${most}`] : []),
  ];
  if (isOutOfRange)
    return `Da ${names} ${others.length > 1 ? `zusammen ${listInWords(bounds)} ergeben` : `${listInWords(bounds)} ist`}, ${result}.`;
  const noted = listInWords(
    others.map(
      (other) => `${say.cell(other.cell)} (${other.values.map((value) => say.symbol(value)).join('/')})`,
    ),
  );
  const tried = `${say.heights(values, 'oder', 'dat')} in ${say.cell(cell)}`;
  if (subtracted.length > 0) return `Zu ${tried} passt keine Wahl aus ${noted}, also ${result}.`;
  if (others.length > 1)
    return `Mit ${tried} können ${noted} den Rest nicht ohne Wiederholung ergeben, also ${result}.`;
  const reasons = [
    ...bounds.map((bound) => `${bound} ist`),
    ...(partners.length > 0 ? [`${say.neither(partners)} sein kann`] : []),
    ...(repeat ? [`nicht ebenfalls ${say.a(repeat.value)} sein darf`] : []),
  ];
  const why = reasons.length > 1 ? `nur ${say.heights(others[0].values, 'oder')} sein kann` : reasons[0];
  const differ = reasons.length > 1 && repeat?.isCandidate;
  return `Da ${names} ${why}${differ ? ' und beide verschieden sind' : ''}, ${result}.`;
}
