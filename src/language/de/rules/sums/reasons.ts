import type { Struck } from '../../../../data/facts.ts';
import type { Clue } from '../../../../data/puzzle.ts';
import { heightsBetween } from '../../../facts/heights.ts';
import { runsInFront } from '../../../facts/rules/sums.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import { byCases } from '../../reasons/clauses.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

/** "3 + 5 + 6 = 14". */
function amount(heights: readonly number[]): string {
  const total = heights.reduce((sum, height) => sum + height, 0);
  return heights.length > 1 ? `${heights.join(' + ')} = ${total}` : String(total);
}

function demand(sum: number, say: Phrases): string {
  const heights = heightsBetween(0, say.top + 1);
  const usual = `Höhen mit der Summe ${sum} sehen`;
  if (heights.every((height) => say.symbol(height) === String(height))) return usual;
  const worths = heights.slice(0, 2).map((height) => `${say.symbol(height)} zählt ${height}`);
  return `${usual} (${worths.join(', ')}${heights.length > 2 ? ' usw.' : ''})`;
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
          ? `was mit ${say.theEach(between, 'dat')} nicht geht`
          : `doch zwischen ${say.symbol(height)} und ${say.symbol(say.top)} liegt keine Höhe`;
      return `Mit ${say.a(height, 'dat')} ganz vorn müssten höhere Häuser noch ${rest - height} beisteuern, ${cause}.`;
    });
  if (tooTall.length > 0) lines.push(`${capitalized(say.atLeast(tooTall))} ganz vorn wäre zu viel.`);
  if (fronts.includes(say.top))
    lines.push(`${capitalized(say.the(say.top))} ganz vorn würde alle anderen verdecken.`);
  return lines;
}

function sumFront({ clue }: { clue: Clue }, say: Phrases, struck: Struck[]): Wording {
  const rest = clue.value - say.top;
  const opening = `${say.demand(clue)} ${capitalized(say.the(say.top))} ist immer zu sehen`;
  const closing = `Also ${say.outcome(struck)}.`;
  const runs = runsInFront(rest, say.top);
  const sums = runs.map((run) => [...run, say.top].join('+')).join(' oder ');
  return {
    idea: `Das vorderste Haus und ${say.the(say.top)} sind immer zu sehen; den Rest können nur Höhen dazwischen beisteuern.`,
    text:
      rest > 0
        ? byCases(
            `${opening}; für die übrigen ${rest > 1 ? 'bleiben' : 'bleibt'} ${rest}.`,
            whyNotInFront(say, rest, struck[0].values),
            closing,
          )
        : `${opening}, und mit jedem Haus davor wäre die Summe zu groß. ${closing}`,
    brief:
      runs.length > 0 && runs.length <= 4
        ? `${capitalized(say.clue(clue))} kann nur ${sums} sehen, also ${say.outcome(struck)}.`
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
      `Mit ${say.atLeast(values, 'dat')} in ${say.cell(cell)} sähe sie höchstens ${amount(views[at])}.`,
  );
  const totals = views.map((view) => view.join('+'));
  return {
    idea: 'Ein hohes Haus nahe der Randzahl verdeckt zu viel von der Summe.',
    text: byCases(say.demand(clue), limits, `Also ${say.losses(struck)}.`),
    brief: `${capitalized(say.clue(clue))} verbietet ${say.candidates(struck)}: Sonst sähe sie höchstens ${totals.join(' oder ')}.`,
  };
}

export default { reasons: { sumFront, sumBound }, clues: { demand, amount } } satisfies RuleReasons;
