// Why a format cannot hold a puzzle, or its own program will not open it.
import type { WRITING as English, Feature } from '../../en/errors/writing.ts';
import type { Shape } from '../../shape.ts';
import { listInWords, square } from '../names.ts';
import { proseOf } from '../rule-names.ts';

/** The parts of a puzzle that are not named for a rule. */
const PARTS: Record<string, string> = {
  clues: '手がかり',
  givens: '初期数字',
  symbols: '記号',
  box: 'ブロック',
};

function featureName(feature: Feature): string {
  const id = 'clueKind' in feature ? feature.clueKind : feature.key;
  return PARTS[id] ?? `「${proseOf(id)?.name ?? id}」のルール`;
}

export function cannotHold(format: string, what: string): string {
  return `${format}形式では、${what}を表せません。${format === 'text' ? 'json' : 'jsonかtext'}形式なら、すべて表せます`;
}

export const WRITING: Shape<typeof English> = {
  'cannot-hold': ({ format, lost }) => cannotHold(format, `この問題の${listInWords(lost.map(featureName))}`),
  'cannot-hold-given-parks': ({ format }) => cannotHold(format, '最初から置かれた公園'),
  'cannot-hold-symbols': ({ format }) => cannotHold(format, 'たがいに、または枠の線と見分けのつかない記号'),
  'needs-boxes': ({ format }) => cannotHold(format, 'ブロックのない問題'),
  'cannot-hold-boxes': ({ format, box }) => cannotHold(format, `幅${box[0]}・高さ${box[1]}のブロック`),
  'cannot-hold-size': ({ format, sizes }) =>
    cannotHold(format, `${listInWords(sizes.map(square))}以外のナンプレ`),
  'size-not-played': ({ game, size, smallest, largest }) =>
    `${game}で遊べるこの種類の問題はサイズ${smallest}から${largest}までなので、この${square(size)}は開けません`,
};
