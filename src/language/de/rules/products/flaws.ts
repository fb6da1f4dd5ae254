import type { Cell } from '../../../../data/puzzle.ts';
import type { Product } from '../../../facts/rules/products.ts';
import { listInWords } from '../../names.ts';
import type { Clause } from '../../reasons/clauses.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "doch 30 geht nur als 5 × 6 oder 2 × 3 × 5". */
function onlyWays({ clue, ways }: Product, say: Phrases): string {
  if (ways.length === 1 && ways[0].length === 1)
    return `doch eine ${clue.value} am Rand sieht nur ${say.the(say.top)} und davor höchstens ${say.the(1)}`;
  const products = ways.map((way) => way.join(' × '));
  return `doch ${clue.value} geht nur als ${listInWords(products, 'oder')}`;
}

function strayFactor(facts: Product & { cell: Cell }, say: Phrases, viewer: string): Clause {
  return [viewer, 'sähe', `das Haus in ${say.cell(facts.cell)}, ${onlyWays(facts, say)}`];
}

function hiddenFactor(facts: Product & { cell: Cell; needed: number }, say: Phrases): Clause {
  return [say.cell(facts.cell), 'würde', `${say.the(facts.needed)} verdecken, ${onlyWays(facts, say)}`];
}

function wrongFirstFactor(facts: Product & { first: number }, say: Phrases, viewer: string): Clause {
  return [viewer, 'sähe', `nichts Niedrigeres als ${say.the(facts.first)}, ${onlyWays(facts, say)}`];
}

export default { strayFactor, hiddenFactor, wrongFirstFactor };
