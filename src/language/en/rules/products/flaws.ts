import type { Cell, Clue } from '../../../../data/puzzle.ts';
import { listInWords } from '../../names.ts';
import type { Phrases } from '../../reasons/phrases.ts';

interface Product {
  clue: Clue;
  /** All the ways to make it from the heights above 1, with the tallest. */
  ways: number[][];
}

/** "30 can only be 5 × 6 or 2 × 3 × 5". */
function onlyWays({ clue, ways }: Product): string {
  if (ways.length === 1 && ways[0].length === 1) return `the ${clue.value} is the tallest building alone`;
  const products = ways.map((way) => way.join(' × '));
  return `${clue.value} can only be ${listInWords(products, 'or')}`;
}

function strayFactor(facts: Product & { cell: Cell }, say: Phrases, viewer: string): string {
  return `${viewer} would see ${say.cell(facts.cell)}, but ${onlyWays(facts)}`;
}

function hiddenFactor(facts: Product & { cell: Cell; needed: number }, say: Phrases): string {
  return `${say.cell(facts.cell)} would hide ${say.the(facts.needed)}, but ${onlyWays(facts)}`;
}

function wrongFirstFactor(facts: Product & { first: number }, say: Phrases, viewer: string): string {
  return `${viewer} would see nothing below ${say.the(facts.first)}, but ${onlyWays(facts)}`;
}

export default { strayFactor, hiddenFactor, wrongFirstFactor };
