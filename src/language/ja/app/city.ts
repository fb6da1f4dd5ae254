// The 3D view.
import type English from '../../en/app/city.ts';
import type { Shape } from '../../shape.ts';
import { clueName, SIDE_NAMES, shortList } from '../names.ts';
import { clueProseOf } from '../rule-names.ts';

const city: Shape<typeof English> = {
  name: '街並み',
  picture: '3Dの街並みです。ドラッグか矢印キーで回転し、プラスとマイナスのキーで拡大・縮小します。',
  building: '街を建設中…',
  whole: '街全体',
  headOn: '正面から',
  pins: { seen: '見える', hidden: '隠れる' },
  sides: SIDE_NAMES,
  lookFrom: (clue) => `${clueName(clue)}から見る`,

  isBare: 'まだ空き地です。高さを入れると、そこにビルが建ちます。',
  chooseClue: '手がかりを選ぶと、そこからの眺めがわかります。',
  hasNoClues: '数字はビルの高さです。',

  seesNothing: (clue) => `${clueName(clue)}からは、まだビルが見えません。`,
  sees: (clue, seen, isWhole) =>
    `${clueName(clue)}からは、${isWhole ? '' : 'いまのところ'}${shortList(seen)}の${seen.length}棟が見えます。`,
  finds: (rules, readings, isWhole) =>
    `${isWhole ? '' : 'いまのところ、'}${clueProseOf(rules).finds(readings)}。`,
  hides: (hidden) => `${shortList(hidden)}は隠れています。`,
  stillEmpty: (lots) => `あと${lots}マス空いています。`,
  isMet: '手がかりどおりです。',
  isBroken: '手がかりに合いません。',
};

export default city;
