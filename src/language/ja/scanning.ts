// What is said of a puzzle that was read from a picture.
import type English from '../en/scanning.ts';
import type { Place } from '../facts/scans.ts';
import type { Shape } from '../shape.ts';
import { cellName, cluePlace, listInWords } from './names.ts';

const MOST_PLACES = 12;

export function placeName(place: Place): string {
  return 'side' in place ? `${cluePlace(place.side, place.index)}の手がかり` : cellName(place);
}

const scanning: Shape<typeof English> = {
  placeName,
  summary({ kind, clues, givens, answers }) {
    const counts = Object.entries({ 手がかり: clues, 初期数字: givens, 答え: answers });
    const held = counts.flatMap(([noun, count]) => (count > 0 ? `${noun}${count}個` : []));
    return `${kind}として読み取りました（${held.join('、') || '数字なし'}）`;
  },
  placesToCheck(places) {
    const more = places.length > MOST_PLACES ? [`ほか${places.length - MOST_PLACES}か所`] : [];
    return `${listInWords([...places.slice(0, MOST_PLACES).map(placeName), ...more])}を画像と見比べてください`;
  },
  verdicts: {
    unique: '解は1つだけです',
    multiple: '解が複数あります。読み落とした数字か、追加のルールがあるのかもしれません',
    unsolvable: '解がありません。数字を読み違えたか、ルールが違うのかもしれません',
    unknown: '解が1つだけかどうかは、わかりませんでした',
  },
  withAnswers: '答えを含む',
};

export default scanning;
