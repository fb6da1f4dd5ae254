// From a known sum of some cells to what one of them loses.
import type { Struck } from '../../../../data/facts.ts';
import { type Cell, type Mark, PARK } from '../../../../data/puzzle.ts';
import { type Narrowing, shortfallOf } from '../../../facts/rules/cages.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "le 4 en L1C8 et le 2 en L1C9". */
export function marksInWords(marks: readonly Mark[], say: Phrases): string {
  return listInWords(marks.map((mark) => `le ${say.name(mark.value)} en ${say.cell(mark)}`));
}

/** "L1C1 et L1C2 totalisent 11", "L2C1 vaut 3 de plus que L1C9". */
export function equation(added: Cell[], subtracted: Cell[], total: number, say: Phrases): string {
  if (added.length === 0 || (subtracted.length > 0 && total < 0))
    return equation(subtracted, added, -total, say);
  const subject = `${say.cells(added)} ${added.length > 1 ? 'totalisent' : 'vaut'}`;
  if (subtracted.length > 0)
    return `${subject} ${total === 0 ? 'autant' : `${total} de plus`} que ${say.cells(subtracted)}${subtracted.length > 1 ? ' réunies' : ''}`;
  return added.length > 1 ? `${subject} ${total}` : say.is(added[0], total || PARK);
}

/** Why the others cannot make up what a lost candidate would leave. */
export function shortfall(facts: Narrowing, say: Phrases, struck: Struck[]): string {
  const { subtracted, others } = facts;
  const [{ cell, values }] = struck;
  const { least, most, isOutOfRange, partners, repeat } = shortfallOf(facts, struck[0]);
  const names = say.cells(others.map((other) => other.cell));
  const result = say.outcome(struck);
  const bounds = [
    ...(least !== undefined ? [`au moins ${least}`] : []),
    ...(most !== undefined ? [`au plus ${most}`] : []),
  ];
  if (isOutOfRange)
    return `Comme ${names} ${others.length > 1 ? 'totalisent' : 'vaut'} ${listInWords(bounds)}, ${result}.`;
  const noted = listInWords(
    others.map(
      (other) => `${say.cell(other.cell)} (${other.values.map((value) => say.symbol(value)).join('/')})`,
    ),
  );
  const tried = `${say.heights(values, 'or')} en ${say.cell(cell)}`;
  if (subtracted.length > 0) return `Aucun choix pour ${noted} ne s’accorde avec ${tried}, donc ${result}.`;
  if (others.length > 1)
    return `Avec ${tried}, ${noted} ne peuvent pas compléter la somme sans doublon, donc ${result}.`;
  const reasons = [
    ...bounds.map((bound) => `vaut ${bound}`),
    ...(partners.length > 0 ? [say.isNot(partners)] : []),
    ...(repeat ? [`ne peut pas valoir ${say.height(repeat.value)} elle aussi`] : []),
  ];
  const why = reasons.length > 1 ? say.be(others[0].values) : reasons[0];
  const differ = reasons.length > 1 && repeat?.isCandidate;
  return `Comme ${names} ${why}${differ ? ' et que les deux cases diffèrent' : ''}, ${result}.`;
}
