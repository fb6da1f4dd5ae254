import type { Struck } from '../../../../data/facts.ts';
import type { Clue } from '../../../../data/puzzle.ts';
import { heightsBetween } from '../../../facts/heights.ts';
import { runsInFront } from '../../../facts/rules/sums.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import type { RuleReasons } from '../../reasons/phrases.ts';
import { byCases, type Phrases } from '../../reasons/phrases.ts';

/** "3 + 5 + 6 = 14". */
function amount(heights: readonly number[]): string {
  const total = heights.reduce((sum, height) => sum + height, 0);
  return heights.length > 1 ? `${heights.join(' + ')} = ${total}` : String(total);
}

function demand(sum: number, say: Phrases): string {
  const heights = heightsBetween(0, say.top + 1);
  if (heights.every((height) => say.symbol(height) === String(height)))
    return `see heights that add up to ${sum}`;
  const worths = heights.slice(0, 2).map((height) => `${say.symbol(height)} counts ${height}`);
  return `see heights that add up to ${sum} (${worths.join(', ')}${heights.length > 2 ? ', and so on' : ''})`;
}

/** `rest` is what the buildings in front of the tallest must add up to. */
function whyNotInFront(say: Phrases, rest: number, fronts: readonly number[]): string[] {
  const top = say.the(say.top);
  const tooTall = fronts.filter((height) => height > rest && height < say.top);
  const lines = fronts
    .filter((height) => height < rest && height < say.top)
    .map((height) => {
      const between = heightsBetween(height, say.top);
      const cause =
        between.length > 0
          ? `which ${say.theEach(between)} cannot do`
          : `but no height lies between it and ${top}`;
      return `${capitalized(say.a(height))} in front would leave ${rest - height} to be made up by taller ones, ${cause}.`;
    });
  if (tooTall.length > 0) lines.push(`${capitalized(say.atLeast(tooTall))} in front would be too much.`);
  if (fronts.includes(say.top)) lines.push(`${capitalized(top)} in front would hide all the others.`);
  return lines;
}

function sumFront({ clue }: { clue: Clue }, say: Phrases, struck: Struck[]): Wording {
  const rest = clue.value - say.top;
  const opening = `${say.demand(clue)} ${capitalized(say.the(say.top))} is always seen`;
  const closing = `So ${say.outcome(struck)}.`;
  const runs = runsInFront(rest, say.top);
  const sums = runs.map((run) => [...run, say.top].join('+')).join(' or ');
  return {
    idea: `The front building and ${say.the(say.top)} are always seen; only heights between them can make up the rest.`,
    text:
      rest > 0
        ? byCases(
            `${opening}, which leaves ${rest} for the others.`,
            whyNotInFront(say, rest, struck[0].values),
            closing,
          )
        : `${opening}, and any building in front of it would make the sum too large. ${closing}`,
    brief:
      runs.length > 0 && runs.length <= 4
        ? `${capitalized(say.clue(clue))} can only see ${sums}, so ${say.outcome(struck)}.`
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
      `With ${say.atLeast(values)} in ${say.cell(cell)} it would see at most ${amount(views[at])}.`,
  );
  const totals = views.map((view) => view.join('+'));
  return {
    idea: 'A tall building near the clue hides too much of the sum.',
    text: byCases(say.demand(clue), limits, `So ${say.losses(struck)}.`),
    brief: `${capitalized(say.clue(clue))} rules out ${say.candidates(struck)}: it would see at most ${totals.join(' or ')}.`,
  };
}

export default { reasons: { sumFront, sumBound }, clues: { demand, amount } } satisfies RuleReasons;
