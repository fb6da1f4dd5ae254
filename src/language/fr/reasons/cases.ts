// The fillings of a line that remain, or the cases in which a candidate fails.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import {
  type Candidates,
  type DeadLine,
  type FailedCase,
  type Fillings,
  failsOnClue,
  firstChoices,
  flawToTell,
  type Group,
  isSplitAt,
  isSupposedOnce,
  type LineFacts,
  type Refuted,
} from '../../facts/cases.ts';
import type { Wording } from '../../wording.ts';
import { FLAWS } from '../flaws/index.ts';
import { de, masculine, que } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { BUILDING, byCases, inWords, joinClauses, only, type Phrases, several, WAY } from './phrases.ts';

const VIEWPOINTS = { top: 'le haut', bottom: 'le bas', left: 'la gauche', right: 'la droite' };
const FILLING = masculine('remplissage');

const downwards = ({ kind }: House): string => (kind === 'row' ? '' : ' de haut en bas');

function demands(say: Phrases, { house, clues }: LineFacts): string {
  const [first, second] = clues;
  if (!second) return say.demand(first);
  if (say.setting.clueRule) return `${say.demand(first)} ${say.demand(second)}`;
  return `Dans ${say.house(house)}, on doit voir ${several(first.value, BUILDING)} depuis ${VIEWPOINTS[first.side]} et ${inWords(second.value)} depuis ${VIEWPOINTS[second.side]}.`;
}

function cluesNamed(say: Phrases, { house, clues }: LineFacts): string {
  return clues.length > 1 ? `les indices ${de(say.house(house))}` : say.clue(clues[0]);
}

/** "le 3 n’irait plus qu’en L4C7, et l’indice verrait au moins trois immeubles (…)". */
function consequence(say: Phrases, { house, clues }: LineFacts, failed: FailedCase, lone: string): string {
  const { forced, reading, flaw } = failed;
  const steps = forced.map((choice) =>
    choice.by === 'height'
      ? `${say.one(choice.value)} irait forcément en ${say.cell(choice)}`
      : `${say.cell(choice)} ${say.be([choice.value], 'conditional')}`,
  );
  if (reading)
    steps.push(`la ${houseNoun(house.kind).word} se lirait${downwards(house)} ${say.reading(reading)}`);
  const own = steps.length > 0 ? 'l’indice' : lone;
  const viewer = clues.length > 1 && flaw.clue ? say.clueAtSide(flaw.clue) : own;
  return joinClauses([...steps, FLAWS[flaw.kind](flawToTell(failed) as never, say, viewer)]);
}

function caseSentence(say: Phrases, line: LineFacts, failed: FailedCase, supposition?: Candidates): string {
  const conditions = failed.choices.map(
    (choice) =>
      `${choice.by === 'height' ? say.one(choice.value) : say.a(choice.value)} en ${say.cell(choice)}`,
  );
  if (supposition && !isSplitAt(failed, supposition.cell))
    conditions.unshift(`${say.anyOf(supposition.values)} en ${say.cell(supposition.cell)}`);
  const opening = conditions.length > 0 ? `Avec ${listInWords(conditions)},` : 'Mais alors,';
  return `${opening} ${consequence(say, line, failed, 'l’indice')}.`;
}

/** "le 7 ne peut aller qu’en L3C4 ou L3C5": what the first split of some cases goes through. */
function alternatives(say: Phrases, cases: readonly FailedCase[]): string {
  const choices = firstChoices(cases);
  const [first] = choices;
  if (first.by === 'height') return say.confined(first.value, choices);
  return `${say.cell(first)} ne peut contenir ${que(say.anyOf(choices.map(({ value }) => value)))}`;
}

export function refutations(
  facts: LineFacts & { refuted: Refuted[] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const { refuted, clues } = facts;
  const [first] = refuted;
  const isOneSplit = isSupposedOnce(refuted);
  const lines = refuted.flatMap((each) =>
    each.cases.map((failed) => caseSentence(say, facts, failed, isOneSplit ? undefined : each)),
  );
  const split = isOneSplit
    ? ` Supposons que ${say.cell(first.cell)} contienne ${say.anyOf(first.values)}. Alors ${alternatives(say, first.cases)}.`
    : '';
  const needsClue = failsOnClue(refuted);
  const cause = needsClue ? cluesNamed(say, facts) : `le reste ${de(say.house(facts.house))}`;
  const verdict = `${capitalized(cause)} ${needsClue && clues.length > 1 ? 'excluent' : 'exclut'} ${say.candidates(struck)}`;
  const briefSplit = isOneSplit ? `. Supposons le contraire. Alors ${alternatives(say, first.cases)}` : '';
  return {
    idea: `Essayez les candidats de ${say.losers(struck)}, et voyez si ${clues.length > 1 ? 'les indices peuvent être respectés' : 'l’indice peut être respecté'}.`,
    text: byCases(
      demands(say, facts) + split,
      lines,
      `${isOneSplit ? 'Tous les cas échouent, donc' : 'Donc'} ${say.losses(struck)}.`,
    ),
    brief:
      lines.length === 1
        ? `${verdict} : sinon, ${consequence(say, facts, first.cases[0], 'il')}.`
        : [`${verdict}${briefSplit} :`, ...lines.map((line) => `- ${line}`)].join('\n'),
    lesson: say.clueLesson,
    skipsClue: !needsClue,
  };
}

export function fillings(facts: Fillings, say: Phrases, struck: Struck[]): Wording {
  const { house, clues } = facts;
  const readings = facts.fillings.map((values) => say.reading(values));
  const count = readings.length;
  const direction = house.kind === 'row' ? 'de gauche à droite' : 'de haut en bas';
  const opening = `${demands(say, facts)} Les candidats de la ${houseNoun(house.kind).word} ne le permettent que ${de(only(count, WAY))} (${direction}) :`;
  const meeting = clues.length > 1 ? 'les deux indices' : say.clueAtSide(clues[0]);
  const orders = `Il n’y a ${que(several(count, WAY))} de placer ${say.heights(facts.lacking)} en respectant ${meeting}`;
  const reads = `${say.house(house)} se lit${downwards(house)} ${listInWords(readings, 'or')}`;
  const result = `Donc ${say.outcome(struck)}.`;
  return {
    idea: `Énumérez les façons de compléter ${say.house(house)} : il n’y en a ${count > 1 ? `que ${inWords(count)}` : 'qu’une'}.`,
    text: byCases(opening, count > 1 ? readings : [`${readings[0]}.`], result),
    brief: `${orders} : ${reads}.${count > 1 ? ` ${result}` : ''}`,
    lesson: say.clueLesson,
    namesLeftovers: true,
  };
}

function groupSentence(say: Phrases, line: LineFacts, { places, failure, count, held }: Group): string {
  if (failure) return caseSentence(say, line, failure, { cell: places[0], values: [say.top] });
  const opening = `Avec ${say.the(say.top)} en ${say.cells(places, 'or')}`;
  if (count === 0) return `${opening}, aucun remplissage ne convient.`;
  const fillings = Number.isFinite(count) ? only(count, FILLING) : 'de nombreux remplissages';
  return `${opening}, ${fillings} ${count > 1 ? 'conviennent' : 'convient'}, où ${joinClauses(held.map(({ cell, values }) => say.is(cell, ...values)))}.`;
}

export function groups(facts: LineFacts & { groups: Group[] }, say: Phrases, struck: Struck[]): Wording {
  const lines = facts.groups.map((group) => groupSentence(say, facts, group));
  return {
    idea: `Passez en revue les façons de compléter ${say.house(facts.house)}, selon la place ${de(say.the(say.top))}.`,
    text: byCases(demands(say, facts), lines, `Donc ${say.losses(struck)}.`),
  };
}

export function deadLineInFull(facts: DeadLine, say: Phrases): string {
  const opening = demands(say, facts);
  const closing = `Il est donc impossible de compléter ${say.house(facts.house)}.`;
  if ('groups' in facts)
    return byCases(
      opening,
      facts.groups.map((group) => groupSentence(say, facts, group)),
      closing,
    );
  const lines = facts.cases.map((failed) => caseSentence(say, facts, failed));
  if (lines.length === 1) return `${opening} ${lines[0]}`;
  return byCases(`${opening} Or ${alternatives(say, facts.cases)}.`, lines, closing);
}

/** The same in fewer words, to follow "Mais alors,". */
export function deadLineInShort(facts: DeadLine, say: Phrases): string {
  const failing = `on ne peut plus respecter ${cluesNamed(say, facts)}`;
  if ('groups' in facts)
    return [`${failing} :`, ...facts.groups.map((group) => `- ${groupSentence(say, facts, group)}`)].join(
      '\n',
    );
  const { cases, clues, house } = facts;
  if (cases.length > 1) {
    const lines = cases.map((failed) => `- ${caseSentence(say, facts, failed)}`);
    return [`${failing}, car ${alternatives(say, cases)} :`, ...lines].join('\n');
  }
  const [failed] = cases;
  return failed.forced.length === 0 && !failed.reading && failed.flaw.clue && clues.length === 1
    ? `${consequence(say, facts, failed, say.clue(clues[0]))}.`
    : `dans ${say.house(house)}, ${consequence(say, { house, clues: [...clues, ...clues] }, failed, '')}.`;
}
