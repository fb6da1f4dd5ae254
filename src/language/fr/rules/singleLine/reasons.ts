import type { Struck } from '../../../../data/facts.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function columnExclusion({ col }: { col: number }, say: Phrases, struck: Struck[]): Wording {
  return {
    where: `Regardez la colonne ${col + 1}.`,
    idea: 'Aucune hauteur ne figure deux fois dans une colonne.',
    text: `La colonne ${col + 1} contient déjà ${say.heights(struck[0].values)}, donc ${say.losses(struck)}.`,
  };
}

export default { reasons: { columnExclusion } } satisfies RuleReasons;
