import type { Struck } from '../../../../data/facts.ts';
import type { Clue } from '../../../../data/puzzle.ts';
import { heightsBetween } from '../../../facts/heights.ts';
import { runsInFront } from '../../../facts/rules/sums.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import { byCases, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

/** "3 + 5 + 6 = 14". */
function amount(heights: readonly number[]): string {
  const total = heights.reduce((sum, height) => sum + height, 0);
  return heights.length > 1 ? `${heights.join(' + ')} = ${total}` : String(total);
}

function demand(sum: number, say: Phrases): string {
  const heights = heightsBetween(0, say.top + 1);
  const plain = `voir des hauteurs dont la somme est ${sum}`;
  if (heights.every((height) => say.symbol(height) === String(height))) return plain;
  const worths = heights.slice(0, 2).map((height) => `${say.symbol(height)} compte pour ${height}`);
  return `${plain} (${worths.join(', ')}${heights.length > 2 ? ', et ainsi de suite' : ''})`;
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
          ? `ce qui est impossible avec ${say.theEach(between)}`
          : `mais il n’y a aucune hauteur entre lui et ${top}`;
      return `${capitalized(say.a(height))} en tête laisserait ${rest - height} à fournir par des immeubles plus hauts, ${cause}.`;
    });
  if (tooTall.length > 0) lines.push(`Avec ${say.atLeast(tooTall)} en tête, la somme serait dépassée.`);
  if (fronts.includes(say.top)) lines.push(`${capitalized(top)} en tête cacherait tous les autres.`);
  return lines;
}

function sumFront({ clue }: { clue: Clue }, say: Phrases, struck: Struck[]): Wording {
  const rest = clue.value - say.top;
  const opening = `${say.demand(clue)} ${capitalized(say.the(say.top))} se voit toujours`;
  const closing = `Donc ${say.outcome(struck)}.`;
  const runs = runsInFront(rest, say.top);
  const sums = runs.map((run) => [...run, say.top].join('+')).join(' ou ');
  return {
    idea: `Le premier immeuble et ${say.the(say.top)} se voient toujours ; seules les hauteurs intermédiaires peuvent compléter la somme.`,
    text:
      rest > 0
        ? byCases(
            `${opening}, ce qui laisse ${rest} pour les autres.`,
            whyNotInFront(say, rest, struck[0].values),
            closing,
          )
        : `${opening}, et tout immeuble placé devant lui ferait dépasser la somme. ${closing}`,
    brief:
      runs.length > 0 && runs.length <= 4
        ? `${capitalized(say.clue(clue))} ne peut voir que ${sums}, donc ${say.outcome(struck)}.`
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
      `Avec ${say.atLeast(values)} en ${say.cell(cell)}, il verrait au plus ${amount(views[at])}.`,
  );
  const totals = views.map((view) => view.join('+'));
  return {
    idea: 'Un grand immeuble près de l’indice cache une trop grande part de la somme.',
    text: byCases(say.demand(clue), limits, `Donc ${say.losses(struck)}.`),
    brief: `${capitalized(say.clue(clue))} exclut ${say.candidates(struck)} : sinon, il verrait au plus ${totals.join(' ou ')}.`,
  };
}

export default { reasons: { sumFront, sumBound }, clues: { demand, amount } } satisfies RuleReasons;
