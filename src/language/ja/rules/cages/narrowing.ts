// From a known sum of some cells to what one of them loses.
import type { Struck } from '../../../../data/facts.ts';
import type { Cell, Mark } from '../../../../data/puzzle.ts';
import { type Narrowing, shortfallOf } from '../../../facts/rules/cages.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** 「1行8列の4と1行9列の2」 */
export function marksInWords(marks: readonly Mark[], say: Phrases): string {
  return listInWords(marks.map((mark) => `${say.cell(mark)}の${say.height(mark.value)}`));
}

function sumOf(cells: readonly Cell[], say: Phrases): string {
  return `${say.cells(cells)}${cells.length > 1 ? 'の合計' : ''}`;
}

/** 「1行1列と1行2列の合計は11です」「2行1列は1行9列より3大きくなります」 */
export function equation(added: Cell[], subtracted: Cell[], total: number, say: Phrases): string {
  if (added.length === 0 || (subtracted.length > 0 && total < 0))
    return equation(subtracted, added, -total, say);
  const subject = `${sumOf(added, say)}は`;
  if (subtracted.length > 0)
    return `${subject}、${sumOf(subtracted, say)}${total === 0 ? 'と等しくなります' : `より${total}大きくなります`}`;
  return `${subject}${added.length > 1 ? total : say.height(total || -1)}です`;
}

/** Why the others cannot make up what a lost candidate would leave. */
export function shortfall(facts: Narrowing, say: Phrases, struck: Struck[]): string {
  const { subtracted, others } = facts;
  const [{ cell, values }] = struck;
  const { least, most, isOutOfRange, partners, repeat } = shortfallOf(facts, struck[0]);
  const subject = `${sumOf(
    others.map((other) => other.cell),
    say,
  )}は`;
  const result = `${say.outcome(struck)}。`;
  const bounds = [
    ...(least !== undefined ? [`${least}以上`] : []),
    ...(most !== undefined ? [`${most}以下`] : []),
  ];
  if (isOutOfRange) return `${subject}${bounds.join('')}なので、${result}`;
  const noted = listInWords(
    others.map(
      (other) => `${say.cell(other.cell)}（${other.values.map((value) => say.symbol(value)).join('/')}）`,
    ),
  );
  const trial = `${say.cell(cell)}が${say.heights(values, 'or')}だと、${noted}`;
  if (subtracted.length > 0) return `${trial}をどう選んでも合わないので、${result}`;
  if (others.length > 1) return `${trial}で残りを重複なく作れないので、${result}`;
  const reasons = [
    ...bounds.map((bound) => `${bound}な`),
    ...(partners.length > 0 ? [`${say.heights(partners)}にはならない`] : []),
    ...(repeat ? [`同じ${say.height(repeat.value)}にはできない`] : []),
  ];
  if (reasons.length === 1) return `${subject}${reasons[0]}ので、${result}`;
  const differ = repeat?.isCandidate;
  return `${subject}${say.heights(others[0].values, 'or')}${differ ? `で、同じ${say.noun}は使えない` : 'な'}ので、${result}`;
}
