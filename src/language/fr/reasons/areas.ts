import type { House } from '../../../data/house.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import type { Phrases } from './phrases.ts';

/** Some houses of one kind, the lines among them neighbours: "les lignes 1 à 4", "le bloc 1 et le bloc 2". */
export function areaInWords(houses: readonly House[], say: Phrases): string {
  const [{ kind, index }] = houses;
  if (houses.length === 1 || (kind !== 'row' && kind !== 'column'))
    return listInWords(houses.map((house) => say.house(house)));
  return `les ${houseNoun(kind).word}s ${index + 1} ${houses.length > 2 ? 'à' : 'et'} ${index + houses.length}`;
}
