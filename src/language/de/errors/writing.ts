// Why a format cannot hold a puzzle, or its own program will not open it.
import type { WRITING as English, Feature } from '../../en/errors/writing.ts';
import type { RuleProse } from '../../rule-prose.ts';
import type { Shape } from '../../shape.ts';
import { listInWords } from '../names.ts';
import { RULE_PARTS } from '../rules/prose.generated.ts';
import { boxes, cannotHold, grid, square } from './phrases.ts';

const PARTS: Record<string, string> = {
  clues: 'Randzahlen',
  givens: 'Vorgaben',
  symbols: 'Symbole',
  box: 'Blöcke',
};
const RULES: Record<string, Pick<RuleProse, 'name'>> = RULE_PARTS;

/** Most keys are named as their rules are; a kind of clue may be its rule in the singular. */
function featureName(feature: Feature): string {
  const id = 'key' in feature ? feature.key : feature.clueKind;
  const rule = RULES[id] ?? RULES[`${id}s`];
  return PARTS[id] ?? `„${rule?.name ?? id}“`;
}

export const WRITING: Shape<typeof English> = {
  'cannot-hold': ({ format, lost }) =>
    cannotHold(format, `dieses Rätsel nicht ganz (es fehlen ${listInWords(lost.map(featureName))})`),
  'cannot-hold-given-parks': ({ format }) => cannotHold(format, 'keine vorgegebenen Parks'),
  'cannot-hold-symbols': ({ format }) =>
    cannotHold(format, 'keine Symbole, die einander oder Teilen des Rahmens gleichen'),
  'needs-boxes': ({ format }) => cannotHold(format, 'kein Rätsel ohne Blöcke'),
  'cannot-hold-boxes': ({ format, box }) => cannotHold(format, `keine Blöcke, die ${boxes(box)} sind`),
  'cannot-hold-size': ({ format, sizes }) =>
    cannotHold(format, `nur Sudokus der Größe ${listInWords(sizes.map(square), 'oder')}`),
  'size-not-played': ({ game, size, smallest, largest }) =>
    `${game} kennt solche Rätsel nur in den Größen ${smallest} bis ${largest} und wird dieses ${grid(size)} nicht öffnen`,
};
