import type { House } from '../../../data/house.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import type { Phrases } from './phrases.ts';

/** Some houses of one kind, the lines among them neighbours: "rows 1 to 4", "box 1 and box 2". */
export function areaInWords(houses: readonly House[], say: Phrases): string {
  const [{ kind, index }] = houses;
  if (houses.length === 1 || (kind !== 'row' && kind !== 'column'))
    return listInWords(houses.map((house) => say.house(house)));
  return `${houseNoun(kind)}s ${index + 1} ${houses.length > 2 ? 'to' : 'and'} ${index + houses.length}`;
}
