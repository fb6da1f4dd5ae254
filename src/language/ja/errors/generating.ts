// Why the generator refuses its options, and how it can fail to find a puzzle.
import type { Cell, Clue, Level, Mark, Puzzle } from '../../../data/puzzle.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import type {
  GENERATE_ERRORS as Errors,
  GENERATE_FAILURES as Failures,
  Limit,
} from '../../en/errors/generating.ts';
import type { Shape } from '../../shape.ts';
import ANALYSIS from '../analysis.ts';
import { cellName, cluePlace, LEVEL_NAMES, listInWords, quoted, shortList, square } from '../names.ts';
import { kindName, markingName, proseOf } from '../rule-names.ts';
import TITLES from '../techniques.ts';
import { mustBe } from './phrases.ts';

type Item = Clue | Mark;

const itemName = ({ item, size, symbols }: Pick<Puzzle, 'size' | 'symbols'> & { item: Item }): string =>
  ANALYSIS.item({ size, symbols }, item);

const placeName = (place: Item): string =>
  'side' in place ? `${cluePlace(place.side, place.index)}の手がかり` : `${cellName(place)}の初期数字`;

const valueList = (values: readonly number[]): string => shortList(values.map(String), 'or');
const levelList = (levels: readonly Level[]): string => shortList(levels.map((level) => LEVEL_NAMES[level]));
const ruleName = (rule: string): string => `「${proseOf(rule).name}」`;
const techniqueName = (technique: string): string =>
  `手筋『${TITLES[technique as TechniqueId] ?? technique}』`;

export const GENERATE_ERRORS: Shape<typeof Errors> = {
  'generate-options': ({ found }) => mustBe('オプション', found, '{ size: 6 }のようなオブジェクト'),
  'clues-as-option': ({ option }) =>
    `「${option}」というオプションはありません。手がかりは自動で決まります（「solution」があればそこから）`,
  'generate-choice': ({ option, found, choices }) => mustBe(option, found, listInWords(choices, 'or')),
  'generate-size-missing': () => '問題を作るには、サイズの指定が必要です',
  'generate-size-range': ({ found, least, most }) => mustBe('サイズ', found, `${least}から${most}まで`),
  'seed-type': ({ found }) => mustBe('シード', found, '数か文字列'),
  'attempts-range': ({ found }) => mustBe('試行回数', found, '1以上の整数'),
  'batch-count-range': ({ found }) => mustBe('問題数', found, '整数'),
  'solution-unfinished': ({ violation }) => {
    // Its message is in English, so only its place is told.
    const { cells = [] } = violation as { cells?: Cell[] };
    return `指定された解は、ルールどおりに完成した盤面ではありません${cells.length > 0 ? `。${cellName(cells[0])}のあたりを確かめてください` : ''}`;
  },
  'solution-needs-givens': () =>
    '指定された解と同じ手がかりになる盤面がほかにもあるため、初期数字なしにはできません',
  'rule-needs-room': ({ rule, size }) => `${square(size)}は、${ruleName(rule)}には小さすぎます`,
  'rules-allow-no-grid': ({ size, rules }) =>
    `${rules.map(ruleName).join('')}のルールを満たす${square(size)}の盤面はありません`,
  'rule-stands-alone': ({ rule, other }) => `${ruleName(rule)}と${ruleName(other)}は、組み合わせられません`,
  'always-easy': ({ size, level }) =>
    `${square(size)}は必ず初級になるため、${LEVEL_NAMES[level]}にはできません`,
  'nothing-to-go-on': () => '手がかりと初期数字の両方をなしにはできません',
  'clue-kind-without-clues': ({ rule }) =>
    `${ruleName(rule)}は手がかりの種類なので、手がかりなしにはできません`,
  'lone-clue-needed': ({ rule }) => `${ruleName(rule)}には手がかりが1つあるので、手がかりなしにはできません`,
  'lone-clue-symmetry': ({ rule }) => `${ruleName(rule)}は手がかりが1つなので、対称にはできません`,
  'technique-unsuited': ({ technique }) => `${techniqueName(technique)}は、この種類の問題には現れません`,
  'technique-needs-room': ({ technique, least }) =>
    `${techniqueName(technique)}は、${square(least)}より小さい問題では必要になりません`,
  'technique-too-hard': ({ technique, least, level }) =>
    `${techniqueName(technique)}が必要な問題は${LEVEL_NAMES[least]}以上になるため、${LEVEL_NAMES[level]}にはできません`,
  'theme-unsuited': ({ rule, option }) => `${ruleName(rule)}の問題は、「${option}」を指定して作れません`,
  'theme-against-none': ({ option, other }) => {
    const what = other === 'clues' ? '手がかり' : '初期数字';
    return `「${option}」には${what}が必要なので、${what}なしにはできません`;
  },
  'template-differs': ({ option }) => `ひな形とオプションで、「${option}」が違います`,
  'template-unsolvable': (facts) => {
    const parts = [
      ...facts.items.map((item) => itemName({ ...facts, item })),
      ...facts.markings.map(markingName),
    ];
    return `ひな形に解がありません。${listInWords(parts)}を満たす盤面は存在しません`;
  },
  'template-too-easy': ({ found, level }) =>
    `ひな形はすでに解が1つで${LEVEL_NAMES[found]}なので、何を加えても${LEVEL_NAMES[level]}にはなりません`,
  'template-off-solution': (facts) => `指定された解が、ひな形の${itemName(facts)}に合いません`,
  'template-off-places': (facts) => `ひな形の${itemName(facts)}は、指定された配置に含まれていません`,
  'template-off-values': (facts) =>
    `ひな形に${itemName(facts)}がありますが、手がかりは${valueList(facts.values)}と指定されています`,
  'places-shape': ({ found }) =>
    mustBe('places', found, '{ top: [true, false, true, false] }のようなオブジェクト'),
  'places-key': ({ found, choices }) =>
    `placesにキー${quoted(found)}がありますが、使えるのは${listInWords(choices)}です`,
  'places-side': ({ side, size }) => `places.${side}は、trueかfalseを${size}個並べたリストにしてください`,
  'places-givens': ({ size }) => `places.givensは、trueかfalseを${size}個ずつ${size}行並べてください`,
  'places-not-all': ({ place }) =>
    `配置に${placeName(place)}がないため、手がかりを全部つけることはできません`,
  'places-asymmetric': ({ place, image }) =>
    `配置に${placeName(place)}があるので、対称にするには${placeName(image)}も必要です`,
  'places-too-few': ({ count, least }) =>
    `手がかりなしで高さを区別するには初期数字が${least}個以上必要ですが、配置には${count}個しかありません`,
  'places-leave-twins': ({ lines, first, second }) => {
    const line = lines === 'rows' ? '行目' : '列目';
    return `この配置の手がかりと初期数字では${first + 1}${line}と${second + 1}${line}を区別できず、必ず入れ替えられてしまいます`;
  },
  'clue-values-range': ({ found, largest }) =>
    mustBe('手がかりの値', found, `1から${largest}までの整数のリスト`),
  'clue-values-none': () => '手がかりの値のリストが空です',
  'theme-allows-no-grid': ({ places, values }) => {
    const where = listInWords(places.map(({ side, index }) => cluePlace(side, index)));
    return `ほかのオプションに合う盤面のうち、${where}に${values ? `${valueList(values)}の` : ''}手がかりを置けるものはありません`;
  },
  'solution-off-theme': ({ place }) =>
    `${cluePlace(place.side, place.index)}には手がかりが必要ですが、指定された解では、使える値になりません`,
  'theme-leaves-choice': () =>
    '置ける場所をすべて使っても、指定された解と同じ手がかりと初期数字になる盤面がほかにあります',
};

function limitName(limit: Limit): string {
  if ('attempts' in limit) return `${limit.attempts}回の試行では`;
  return 'nodes' in limit ? `${limit.nodes}ノードの探索では` : '制限時間内には';
}

export const GENERATE_FAILURES: Shape<typeof Failures> = {
  'none-found': ({ wanted, limit, levels }) => {
    const { size, level, withoutGivens, techniques, isThemed } = wanted;
    const wishes = [
      level && LEVEL_NAMES[level],
      withoutGivens && '初期数字なし',
      isThemed && '指定のテーマ',
      techniques.length > 0 && `${listInWords(techniques.map(techniqueName))}を使う`,
    ].filter(Boolean);
    const instead = levels.length > 0 ? `。見つかった難易度は${levelList(levels)}です` : '';
    return `${limitName(limit)}、${square(size)}の問題${wishes.length > 0 ? `（${wishes.join('、')}）` : ''}が見つかりませんでした${instead}`;
  },
  'level-out-of-reach': ({ kind, level, levels }) =>
    `${kindName(kind)}では、${LEVEL_NAMES[level]}の問題は作れません。作れるのは${levelList(levels)}です`,
  'givens-needed': ({ kind, level, largest }) =>
    `${kindName(kind)}の問題は、初期数字なしでは作れません。${level ? `${LEVEL_NAMES[level]}で` : ''}作れるのは${square(largest)}までです`,
  'only-repeats': ({ different, repeats }) =>
    `この条件では、異なる問題が${different}問しかできませんでした。最後の${repeats}問は、すべて重複でした`,
};
