// From a known sum of some cells to what one of them loses.
import type { Struck } from '../../../../data/facts.ts';
import { type Cell, type Mark, PARK } from '../../../../data/puzzle.ts';
import { type Narrowing, shortfallOf } from '../../../facts/rules/cages.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "the 4 in r1c8 and the 2 in r1c9". */
export function marksInWords(marks: readonly Mark[], say: Phrases): string {
  return listInWords(
    marks.map((mark) => `${mark.value < 0 ? 'the park' : say.the(mark.value)} in ${say.cell(mark)}`),
  );
}

/** "r1c1 and r1c2 make 11", "r2c1 is 3 more than r1c9". */
export function equation(added: Cell[], subtracted: Cell[], total: number, say: Phrases): string {
  if (added.length === 0 || (subtracted.length > 0 && total < 0))
    return equation(subtracted, added, -total, say);
  const subject = `${say.cells(added)} ${added.length > 1 ? 'make' : 'is'}`;
  if (subtracted.length > 0)
    return `${subject} ${total === 0 ? 'as much as' : `${total} more than`} ${say.cells(subtracted)}`;
  return `${subject} ${added.length > 1 ? total : say.height(total || PARK)}`;
}

/** Why the others cannot make up what a lost candidate would leave. */
export function shortfall(facts: Narrowing, say: Phrases, struck: Struck[]): string {
  const { subtracted, others } = facts;
  const [{ cell, values }] = struck;
  const { least, most, isOutOfRange, partners, repeat } = shortfallOf(facts, struck[0]);
  const names = say.cells(others.map((other) => other.cell));
  const result = say.outcome(struck);
  const bounds = [
    ...(least !== undefined ? [`at least ${least}`] : []),
    ...(most !== undefined ? [`at most ${most}`] : []),
  ];
  if (isOutOfRange)
    return `As ${names} ${others.length > 1 ? 'make' : 'is'} ${listInWords(bounds)}, ${result}.`;
  const noted = listInWords(
    others.map(
      (other) => `${say.cell(other.cell)} (${other.values.map((value) => say.symbol(value)).join('/')})`,
    ),
  );
  if (subtracted.length > 0)
    return `No choice from ${noted} fits ${say.heights(values, 'or')} in ${say.cell(cell)}, so ${result}.`;
  if (others.length > 1)
    return `With ${say.heights(values, 'or')} in ${say.cell(cell)}, ${noted} cannot make up the rest without a repeat, so ${result}.`;
  const reasons = [
    ...bounds.map((bound) => `is ${bound}`),
    ...(partners.length > 0 ? [`cannot be ${say.heights(partners, 'or')}`] : []),
    ...(repeat ? [`cannot be ${say.height(repeat.value)} too`] : []),
  ];
  const why = reasons.length > 1 ? `is ${say.heights(others[0].values, 'or')}` : reasons[0];
  const differ = reasons.length > 1 && repeat?.isCandidate;
  return `As ${names} ${why}${differ ? ', and they differ' : ''}, ${result}.`;
}
