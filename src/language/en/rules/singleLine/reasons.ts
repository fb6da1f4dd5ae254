import type { Struck } from '../../../../data/facts.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function columnExclusion({ col }: { col: number }, say: Phrases, struck: Struck[]): Wording {
  return {
    where: `Look at column ${col + 1}.`,
    idea: 'No height appears twice in a column.',
    text: `Column ${col + 1} already has ${say.heights(struck[0].values)}, so ${say.losses(struck)}.`,
  };
}

export default { reasons: { columnExclusion } } satisfies RuleReasons;
