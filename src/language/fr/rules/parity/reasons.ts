import type { Struck } from '../../../../data/facts.ts';
import type { ParityCount } from '../../../facts/rules/parity.ts';
import { valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { un } from '../../grammar.ts';
import { capitalized } from '../../names.ts';
import { type Phrases, type RuleReasons, several } from '../../reasons/phrases.ts';

function oddAndEven({ isOdd }: { isOdd: boolean }, say: Phrases, struck: Struck[]): Wording {
  const parity = isOdd ? 'impair' : 'pair';
  const [cells, lost] = [say.losers(struck), valuesIn(struck)];
  const [marked, result] =
    struck.length > 1
      ? [`Les cases ${cells} sont marquées ${parity}es`, `elles ${say.areNot(lost)}`]
      : [`La case ${cells} est marquée ${parity}e`, `elle ${say.isNot(lost)}`];
  return {
    idea: `Une case marquée ${parity}e contient ${un(say.noun)} ${parity}${say.noun.e}.`,
    text: `${marked}, donc ${result}.`,
    brief: `${marked}.`,
  };
}

function parityCount({ house, isOdd, cells }: ParityCount, say: Phrases, struck: Struck[]): Wording {
  const parity = isOdd ? 'impair' : 'pair';
  const [s, must] = cells.length > 1 ? ['s', 'doivent'] : ['', 'doit'];
  return {
    idea: `Dans ${say.house(house)}, comptez les cases forcément ${parity}es.`,
    text: `${capitalized(say.house(house))} compte ${several(cells.length, say.noun)} ${parity}${say.noun.e}${s}, et ${say.cells(cells)} ${must} être ${parity}e${s}. Donc ${say.losses(struck)}.`,
  };
}

export default { reasons: { oddAndEven, parityCount } } satisfies RuleReasons;
