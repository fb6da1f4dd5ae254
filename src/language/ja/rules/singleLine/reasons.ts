import type { Struck } from '../../../../data/facts.ts';
import type { Wording } from '../../../wording.ts';
import { lookAt, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

function columnExclusion({ col }: { col: number }, say: Phrases, struck: Struck[]): Wording {
  return {
    where: lookAt(`${col + 1}列目`),
    idea: '1つの列に、同じ高さは2回入りません。',
    text: `${col + 1}列目にはすでに${say.heights(struck[0].values)}があるので、${say.losses(struck)}。`,
  };
}

export default { reasons: { columnExclusion } } satisfies RuleReasons;
