import type { Struck } from '../../../../data/facts.ts';
import type { Clue } from '../../../../data/puzzle.ts';
import { heightsBetween } from '../../../facts/heights.ts';
import { runsInFront } from '../../../facts/rules/sums.ts';
import type { Wording } from '../../../wording.ts';
import { listInWords } from '../../names.ts';
import { byCases, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

/** 「3+5+6=14」 */
function amount(heights: readonly number[]): string {
  const total = heights.reduce((sum, height) => sum + height, 0);
  return heights.length > 1 ? `${heights.join('+')}=${total}` : String(total);
}

function demand(sum: number, say: Phrases): string {
  const heights = heightsBetween(0, say.top + 1);
  const plain = `見えるビルの高さの合計は${sum}です`;
  if (heights.every((height) => say.symbol(height) === String(height))) return plain;
  const worths = heights.slice(0, 2).map((height) => `${say.symbol(height)}は${height}`);
  return `${plain}（${worths.join('、')}${heights.length > 2 ? '……' : ''}と数えます）`;
}

/** `rest` is what the buildings in front of the tallest must add up to. */
function whyNotInFront(say: Phrases, rest: number, fronts: readonly number[]): string[] {
  const tooTall = fronts.filter((height) => height > rest && height < say.top);
  const lines = fronts
    .filter((height) => height < rest && height < say.top)
    .map((height) => {
      const between = heightsBetween(height, say.top);
      const cause =
        between.length > 0
          ? `${say.heights(between)}では作れません`
          : `${say.height(height)}と${say.tallest}の間の高さはありません`;
      return `先頭が${say.height(height)}だと、あと${rest - height}をそれより高いビルで作ることになりますが、${cause}。`;
    });
  if (tooTall.length > 0) lines.push(`先頭が${say.atLeast(tooTall)}だと、合計が大きすぎます。`);
  if (fronts.includes(say.top)) lines.push(`先頭が${say.tallest}だと、ほかのビルがすべて隠れます。`);
  return lines;
}

function sumFront({ clue }: { clue: Clue }, say: Phrases, struck: Struck[]): Wording {
  const rest = clue.value - say.top;
  const opening = `${say.demand(clue)}${say.tallest}は必ず見えるので、`;
  const closing = `よって、${say.outcome(struck)}。`;
  const runs = runsInFront(rest, say.top);
  const sums = listInWords(runs.map((run) => [...run, say.top].join('+')));
  return {
    idea: `先頭のビルと${say.tallest}は必ず見えます。残りは、その間の高さで作るしかありません。`,
    text:
      rest > 0
        ? byCases(`${opening}残りは${rest}です。`, whyNotInFront(say, rest, struck[0].values), closing)
        : `${opening}その手前にビルがあると合計が大きすぎます。${closing}`,
    brief:
      runs.length > 0 && runs.length <= 4
        ? `${say.clue(clue)}の見え方は${sums}だけなので、${say.outcome(struck)}。`
        : undefined,
    namesLeftovers: true,
  };
}

/** `views` are the most that could be seen with each of the struck candidates. */
function sumBound(
  { clue, views }: { clue: Clue; views: number[][] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const limits = struck.map(
    ({ cell, values }, at) =>
      `${say.cell(cell)}が${say.atLeast(values)}だと、多くても${amount(views[at])}にしかなりません。`,
  );
  const totals = views.map((view) => view.join('+'));
  return {
    idea: '手がかりの近くに高いビルがあると、隠れるビルが多すぎて合計に届きません。',
    text: byCases(say.demand(clue), limits, `よって、${say.losses(struck)}。`),
    brief: `${say.clue(clue)}を考えると、${say.losses(struck)}。入れると、多くても${totals.join('や')}にしかなりません。`,
  };
}

export default { reasons: { sumFront, sumBound }, clues: { demand, amount } } satisfies RuleReasons;
