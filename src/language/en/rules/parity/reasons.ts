import type { Struck } from '../../../../data/facts.ts';
import type { ParityCount } from '../../../facts/rules/parity.ts';
import { cellsIn, valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import type { RuleReasons } from '../../reasons/phrases.ts';
import { type Phrases, several } from '../../reasons/phrases.ts';

function oddAndEven({ isOdd }: { isOdd: boolean }, say: Phrases, struck: Struck[]): Wording {
  const cells = say.cells(cellsIn(struck));
  const marked = `${struck.length > 1 ? `Cells ${cells} are` : `Cell ${cells} is`} marked ${isOdd ? 'odd' : 'even'}`;
  const lost = valuesIn(struck);
  return {
    idea: `A cell that is marked ${isOdd ? 'odd holds an odd' : 'even holds an even'} ${say.noun}.`,
    text: `${marked}, so ${struck.length > 1 ? 'they cannot be' : 'it is not'} ${say.heights(lost, 'or')}.`,
    brief: `${marked}.`,
  };
}

function parityCount({ house, isOdd, cells }: ParityCount, say: Phrases, struck: Struck[]): Wording {
  const parity = isOdd ? 'odd' : 'even';
  return {
    idea: `Count the cells of ${say.house(house)} that must be ${parity}.`,
    text: `${capitalized(say.house(house))} has ${several(cells.length, `${parity} ${say.noun}`)}, and ${say.cells(cells)} must be ${parity}. So ${say.losses(struck)}.`,
  };
}

export default { reasons: { oddAndEven, parityCount } } satisfies RuleReasons;
