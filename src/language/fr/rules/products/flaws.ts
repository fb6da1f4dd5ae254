import type { Cell } from '../../../../data/puzzle.ts';
import type { Product } from '../../../facts/rules/products.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "30 ne s’obtient qu’avec 5 × 6 ou 2 × 3 × 5". */
function onlyWays({ clue, ways }: Product, say: Phrases): string {
  if (ways.length === 1 && ways[0].length === 1)
    return `un indice ${clue.value} ne voit que ${say.the(say.top)}, ou ${say.a(1)} puis ${say.the(say.top)}`;
  return `${clue.value} ne s’obtient qu’avec ${listInWords(
    ways.map((way) => way.join(' × ')),
    'or',
  )}`;
}

function strayFactor(facts: Product & { cell: Cell }, say: Phrases, viewer: string): string {
  return `${viewer} verrait l’immeuble en ${say.cell(facts.cell)}, or ${onlyWays(facts, say)}`;
}

function hiddenFactor(facts: Product & { cell: Cell; needed: number }, say: Phrases): string {
  return `${say.cell(facts.cell)} cacherait ${say.the(facts.needed)}, or ${onlyWays(facts, say)}`;
}

function wrongFirstFactor(facts: Product & { first: number }, say: Phrases, viewer: string): string {
  return `${viewer} ne verrait rien de plus bas que ${say.the(facts.first)}, or ${onlyWays(facts, say)}`;
}

export default { strayFactor, hiddenFactor, wrongFirstFactor };
