import type { Cell } from '../../../../data/puzzle.ts';
import type { Product } from '../../../facts/rules/products.ts';
import { seenFrom } from '../../flaws/common.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** 「積が30になるのは5×6か2×3×5だけなのに」 */
function onlyWays({ clue, ways }: Product, say: Phrases): string {
  if (ways.length === 1 && ways[0].length === 1)
    return `積が${clue.value}なら見えてよいのは${say.tallest}と先頭の${say.height(1)}だけなのに`;
  const products = ways.map((way) => way.join('×'));
  return `積が${clue.value}になるのは${listInWords(products, 'or')}だけなのに`;
}

function strayFactor(facts: Product & { cell: Cell }, say: Phrases, viewer: string): string {
  return `${onlyWays(facts, say)}、${seenFrom(viewer)}${say.cell(facts.cell)}のビルが見えてしまいます`;
}

function hiddenFactor(facts: Product & { cell: Cell; needed: number }, say: Phrases): string {
  return `${onlyWays(facts, say)}、${say.cell(facts.cell)}が${say.height(facts.needed)}を隠してしまいます`;
}

function wrongFirstFactor(facts: Product & { first: number }, say: Phrases, viewer: string): string {
  return `${onlyWays(facts, say)}、${seenFrom(viewer)}${say.height(facts.first)}より低いビルが見えません`;
}

export default { strayFactor, hiddenFactor, wrongFirstFactor };
