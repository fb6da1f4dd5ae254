import type { Struck } from '../../../../data/facts.ts';
import type { ParityCount } from '../../../facts/rules/parity.ts';
import { valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import { inWords, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

const parityOf = (isOdd: boolean): string => (isOdd ? 'ungerade' : 'gerade');

function oddAndEven({ isOdd }: { isOdd: boolean }, say: Phrases, struck: Struck[]): Wording {
  const parity = parityOf(isOdd);
  const marked = `${say.victims(struck)} ${struck.length > 1 ? 'sind' : 'ist'} als ${parity} markiert`;
  return {
    idea: `In einem als ${parity} markierten Feld steht eine ${parity} Zahl.`,
    text: `${marked}, also steht dort ${say.neither(valuesIn(struck))}.`,
    brief: `${marked}.`,
  };
}

function parityCount({ house, isOdd, cells }: ParityCount, say: Phrases, struck: Struck[]): Wording {
  const parity = parityOf(isOdd);
  const [held, must] =
    cells.length > 1
      ? [`${inWords(cells.length)} ${parity} Zahlen`, 'müssen']
      : [`eine ${parity} Zahl`, 'muss'];
  return {
    idea: `Zähle die Felder ${say.of(house)}, die ${parity} sein müssen.`,
    text: `${capitalized(say.house(house))} hat nur ${held}, und ${say.cells(cells)} ${must} ${parity} sein. Also ${say.losses(struck)}.`,
  };
}

export default { reasons: { oddAndEven, parityCount } } satisfies RuleReasons;
