import type { Cell } from '../../../../data/puzzle.ts';
import type { Product } from '../../../facts/rules/products.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "30 can only be 5 × 6 or 2 × 3 × 5". */
function onlyWays({ clue, ways }: Product, say: Phrases): string {
  if (ways.length === 1 && ways[0].length === 1)
    return `a clue of ${clue.value} sees only ${say.the(say.top)}, or ${say.a(1)} and then ${say.the(say.top)}`;
  const products = ways.map((way) => way.join(' × '));
  return `${clue.value} can only be ${listInWords(products, 'or')}`;
}

function strayFactor(facts: Product & { cell: Cell }, say: Phrases, viewer: string): string {
  return `${viewer} would see the building in ${say.cell(facts.cell)}, but ${onlyWays(facts, say)}`;
}

function hiddenFactor(facts: Product & { cell: Cell; needed: number }, say: Phrases): string {
  return `${onlyWays(facts, say)}, but ${say.cell(facts.cell)} would hide ${say.the(facts.needed)}`;
}

function wrongFirstFactor(facts: Product & { first: number }, say: Phrases, viewer: string): string {
  return `${viewer} would see nothing below ${say.the(facts.first)}, but ${onlyWays(facts, say)}`;
}

export default { strayFactor, hiddenFactor, wrongFirstFactor };
