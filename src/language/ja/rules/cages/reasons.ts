import type { Struck } from '../../../../data/facts.ts';
import type { RuleMarking } from '../../../../data/marking.ts';
import type { Cell, Mark } from '../../../../data/puzzle.ts';
import {
  type CageClaiming,
  type CageClash,
  type CageSets,
  clashingSets,
  type FortyFive,
  type Narrowing,
} from '../../../facts/rules/cages.ts';
import { valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { listInWords } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import { lookAt, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';
import { equation, marksInWords, shortfall } from './narrowing.ts';
import { cageName } from './prose.ts';

/** More cages than this are not added up term by term. */
const MOST_TERMS = 6;

function nameOf(marking: RuleMarking, say: Phrases): string {
  return cageName(marking, (cell) => say.cell(cell));
}

function setsInWords(sets: readonly number[][], say: Phrases): string {
  return listInWords(
    sets.map((set) => set.map((value) => say.height(value)).join('+')),
    'or',
  );
}

/** 「1行1列のケージ（合計15）は、6が入らないので、7+8です。」 */
function choices(facts: CageSets, say: Phrases, cage: string = nameOf(facts.marking, say)): string {
  const { known, total, sets, lacking, blockers } = facts;
  const subject = known.length > 0 ? `${cage}の残り${total}` : cage;
  const cause = blockers.length > 0 ? `${say.houses(blockers)}にあって` : '';
  const lacks = lacking.length > 0 ? `${say.heights(lacking)}が${cause}使えないので、` : '';
  return `${subject}は、${lacks}${setsInWords(sets, say)}です。`;
}

function cageExclusion(
  { marking, holder }: { marking: RuleMarking; holder: Mark },
  say: Phrases,
  struck: Struck[],
): Wording {
  const cage = nameOf(marking, say);
  return {
    where: lookAt(cage),
    idea: `1つのケージに、同じ${say.noun}は2回入りません。`,
    text: `${cage}には${marksInWords([holder], say)}があるので、${say.losses(struck)}。`,
  };
}

function cageCombinations(facts: CageSets, say: Phrases, struck: Struck[]): Wording {
  const opening = choices(facts, say);
  const lost = valuesIn(struck);
  return {
    where: lookAt(nameOf(facts.marking, say)),
    idea: `重複なしでその合計になる${say.noun}の組み合わせを書き出しましょう。`,
    text: `${opening}よって、${say.losses(struck)}。`,
    brief: lost.length > 2 ? opening : `${opening}${say.heights(lost)}は使いません。`,
  };
}

function cageSum(facts: Narrowing & { marking: RuleMarking }, say: Phrases, struck: Struck[]): Wording {
  const { marking, known, added, total, others } = facts;
  const cage = nameOf(marking, say);
  const where = lookAt(cage);
  if (others.length === 0) {
    const terms = [marking.value, ...known.map(({ value }) => Math.max(0, value))].join('−');
    const has = known.length > 0 ? `の残りは${terms}=${total}` : 'は1マスだけ';
    const text = `${cage}${has}なので、${equation(added, [], total, say)}。`;
    return { where, idea: '合計から、最後のマスに残る数を求めましょう。', text };
  }
  const opening =
    known.length > 0
      ? `${cage}の残りは、${say.cells(added)}で${total}です。`
      : `${say.cells(added)}のケージは合計${total}です。`;
  return {
    where,
    idea: 'どの候補を組み合わせればその合計になるか、調べましょう。',
    text: opening + shortfall(facts, say, struck),
    namesLeftovers: true,
  };
}

function cagePointing(facts: CageSets & { places: Cell[] }, say: Phrases, struck: Struck[]): Wording {
  const values = valuesIn(struck);
  const places = values.length > 1 ? `${say.cells(facts.places)}の中` : say.cells(facts.places, 'or');
  return {
    where: lookAt(nameOf(facts.marking, say)),
    idea: `どの組み合わせでも必ず使う${say.noun}を見つけ、その場所を調べましょう。`,
    text: `${choices(facts, say)}${say.heights(values)}は必ず${places}に入るので、${say.losses(struck)}。`,
  };
}

function cageClaiming(
  { marking, house, value, sets }: CageClaiming,
  say: Phrases,
  struck: Struck[],
): Wording {
  const [cage, name, height] = [nameOf(marking, say), say.house(house), say.height(value)];
  const confined = `${name}の${height}は、${cage}の中にしか入りません。`;
  const fitting = sets && { ...sets, sets: sets.sets.filter((set) => set.includes(value)) };
  return {
    where: lookAt(`${name}と、${cage}`),
    idea: `${name}で${height}が入る場所を調べ、ケージへの影響を考えましょう。`,
    text: fitting
      ? `${confined}すると、${choices(fitting, say, 'このケージ')}よって、${say.losses(struck)}。`
      : `${confined}このケージにもう1つは入れられないので、${say.losses(struck)}。`,
  };
}

function cageClash(facts: CageClash, say: Phrases, struck: Struck[]): Wording {
  const { marking, rival } = facts;
  const failing = setsInWords(clashingSets(facts, say.setting), say);
  const objection =
    'sets' in rival
      ? `一方、${choices(rival, say)}前者が${failing}だと、後者を作れません。`
      : `${failing}だと、${say.cell(rival.cell)}（${say.heights(rival.values, 'or')}）に入る${say.noun}がなくなります。`;
  return {
    where: lookAt(
      `${nameOf(marking, say)}と、${'sets' in rival ? nameOf(rival.marking, say) : say.cell(rival.cell)}`,
    ),
    idea: '合計の作り方を書き出し、もう一方に何も残らなくなるものを探しましょう。',
    text: `${choices(facts, say)}${objection}よって、${say.losses(struck)}。`,
  };
}

function fortyFive(facts: FortyFive, say: Phrases, struck: Struck[]): Wording {
  const { houses, areaTotal, sums, innies, outies, known, others } = facts;
  const area = areaInWords(houses, say);
  const caged = sums.reduce((total, sum) => total + sum, 0);
  const terms = sums.length > 1 && sums.length <= MOST_TERMS ? `${sums.join('+')}=${caged}` : caged;
  const whole = equation(innies, outies, areaTotal - caged, say);
  const total = `${area}の合計は${areaTotal}です。`;
  const balance =
    outies.length === 0
      ? `その中に収まるケージの合計は${terms}です。${innies.length}マスが残るので、${whole}。`
      : innies.length === 0
        ? `そこを覆うケージの合計は${terms}です。${outies.length}マスが外にはみ出すので、${whole}。`
        : `${say.cells(innies)}以外を覆うケージの合計は${terms}で、${say.cells(outies)}が外にはみ出します。よって、${whole}。`;
  const rest = equation(facts.added, facts.subtracted, facts.total, say);
  const sentences = [
    total,
    balance,
    ...(known.length > 0 ? [`${marksInWords(known, say)}を当てはめると、${rest}。`] : []),
    ...(others.length > 0 ? [shortfall(facts, say, struck)] : []),
  ];
  return {
    where: lookAt(area),
    idea: `${total}そこにあるケージの合計と比べましょう。`,
    text: sentences.join(''),
    namesLeftovers: true,
  };
}

export default {
  reasons: { cageExclusion, cageCombinations, cageSum, cagePointing, cageClaiming, cageClash, fortyFive },
} satisfies RuleReasons;
