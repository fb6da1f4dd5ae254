import type { House } from '../../../data/house.ts';
import { houseNoun } from '../rule-names.ts';
import type { Phrases } from './phrases.ts';

/** Some houses of one kind, the lines among them neighbours: 「1〜4行目」「ブロック1とブロック2」. */
export function areaInWords(houses: readonly House[], say: Phrases): string {
  const [{ kind, index }] = houses;
  if (houses.length === 1 || (kind !== 'row' && kind !== 'column')) return say.houses(houses);
  return `${index + 1}〜${index + houses.length}${houseNoun(kind)}目`;
}
