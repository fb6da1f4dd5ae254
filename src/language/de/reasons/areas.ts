import type { House } from '../../../data/house.ts';
import type { Case } from '../grammar.ts';
import { listInWords } from '../names.ts';
import { houseName, houseNoun } from '../rule-names.ts';

/** Some houses of one kind, the lines among them neighbours: "die Zeilen 1 bis 4", "Block 1 und Block 2". */
export function areaInWords(houses: readonly House[], inCase: Case = 'nom'): string {
  const [{ kind, index }] = houses;
  if (houses.length === 1 || (kind !== 'row' && kind !== 'column'))
    return listInWords(houses.map((house) => houseName(house)[inCase]));
  return `${inCase === 'dat' ? 'den' : 'die'} ${houseNoun(kind).many} ${index + 1} ${houses.length > 2 ? 'bis' : 'und'} ${index + houses.length}`;
}
