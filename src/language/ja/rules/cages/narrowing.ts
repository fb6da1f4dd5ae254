// From a known sum of some cells to what one of them loses.
import type { Struck } from '../../../../data/facts.ts';
import type { Cell, Mark } from '../../../../data/puzzle.ts';
import type { Narrowing } from '../../../facts/rules/cages.ts';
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
  const { subtracted, total, others, range } = facts;
  const [{ cell, values }] = struck;
  const subject = `${sumOf(
    others.map((other) => other.cell),
    say,
  )}は`;
  const left = values.map((value) => total - Math.max(0, value));
  const result = `${say.outcome(struck)}。`;
  const bounds = [
    ...(left.some((each) => each < range[0]) ? [`${range[0]}以上`] : []),
    ...(left.some((each) => each > range[1]) ? [`${range[1]}以下`] : []),
  ];
  if (subtracted.length === 0 && left.every((each) => each < range[0] || each > range[1]))
    return `${subject}${bounds.join('')}なので、${result}`;
  const noted = listInWords(
    others.map(
      (other) => `${say.cell(other.cell)}（${other.values.map((value) => say.symbol(value)).join('/')}）`,
    ),
  );
  const trial = `${say.cell(cell)}が${say.heights(values, 'or')}だと、${noted}`;
  if (subtracted.length > 0) return `${trial}をどう選んでも合わないので、${result}`;
  if (others.length > 1) return `${trial}で残りを重複なく作れないので、${result}`;
  const partners = left.filter((each, at) => each !== values[at] && each >= range[0] && each <= range[1]);
  const reasons = [
    ...bounds.map((bound) => `${bound}な`),
    ...(partners.length > 0
      ? [`${say.heights(partners.map((each) => each || -1).reverse())}にはならない`]
      : []),
    ...(left.some((each, at) => each === values[at]) ? [`同じ${say.height(total / 2)}にはできない`] : []),
  ];
  if (reasons.length === 1) return `${subject}${reasons[0]}ので、${result}`;
  const differ = values.includes(total / 2) && others[0].values.includes(total / 2);
  return `${subject}${say.heights(others[0].values, 'or')}${differ ? `で、同じ${say.noun}は使えない` : 'な'}ので、${result}`;
}
