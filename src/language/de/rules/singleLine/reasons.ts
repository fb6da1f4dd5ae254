import type { Struck } from '../../../../data/facts.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function columnExclusion({ col }: { col: number }, say: Phrases, struck: Struck[]): Wording {
  return {
    where: `Schau auf Spalte ${col + 1}.`,
    idea: 'In einer Spalte kommt keine Höhe doppelt vor.',
    text: `Spalte ${col + 1} enthält schon ${say.heights(struck[0].values, 'und', 'acc')}, also ${say.losses(struck)}.`,
  };
}

export default { reasons: { columnExclusion } } satisfies RuleReasons;
