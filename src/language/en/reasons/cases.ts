// Rule 14: the fillings of a line that remain, or the cases in which a candidate fails.
import type { Struck } from '../../../data/facts.ts';
import {
  type Candidates,
  type Choice,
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
import { cellsIn } from '../../facts/struck.ts';
import type { Wording } from '../../wording.ts';
import { FLAWS } from '../flaws/index.ts';
import { capitalized, listInWords } from '../names.ts';
import { byCases, inWords, joinClauses, type Phrases, several } from './phrases.ts';

function demands(say: Phrases, { house, clues }: LineFacts): string {
  const [first, second] = clues;
  if (!second) return say.demand(first);
  if (say.setting.clueRule) return `${say.demand(first)} ${say.demand(second)}`;
  return `${capitalized(say.house(house))} must show ${several(first.value, 'building')} from the ${first.side} and ${inWords(second.value)} from the ${second.side}.`;
}

/** "the 2 left of row 3", "the 2 and 3 of row 3". */
function cluesNamed(say: Phrases, { house, clues }: LineFacts): string {
  return clues.length > 1 ? `the clues of ${say.house(house)}` : say.clue(clues[0]);
}

function chosen(say: Phrases, choice: Choice): string {
  const { by, value } = choice;
  return by === 'height'
    ? `${say.the(value)} is in ${say.cell(choice)}`
    : `${say.cell(choice)} is ${say.height(value)}`;
}

/** "the 3 would have to go in r4c7, and the clue would see at least three (…)". */
function consequence(say: Phrases, { house, clues }: LineFacts, failed: FailedCase, lone: string): string {
  const { forced, reading, flaw } = failed;
  const steps = forced.map((choice) =>
    choice.by === 'height'
      ? `${say.the(choice.value)} would fit only in ${say.cell(choice)}`
      : `${say.cell(choice)} would be ${say.height(choice.value)}`,
  );
  if (reading)
    steps.push(`the ${house.kind} would read${house.kind === 'row' ? '' : ' down'} ${say.reading(reading)}`);
  const own = steps.length > 0 ? 'the clue' : lone;
  const viewer = clues.length > 1 && flaw.clue ? `the ${flaw.clue.value} ${say.side(flaw.clue)}` : own;
  return joinClauses([...steps, FLAWS[flaw.kind](flawToTell(failed) as never, say, viewer)]);
}

function supposed(say: Phrases, { cell, values }: Candidates): string {
  return `${say.cell(cell)} is ${say.heights(values, 'or')}`;
}

function caseSentence(say: Phrases, line: LineFacts, failed: FailedCase, supposition?: Candidates): string {
  const conditions = failed.choices.map((choice) => chosen(say, choice));
  if (supposition && !isSplitAt(failed, supposition.cell)) conditions.unshift(supposed(say, supposition));
  const opening = conditions.length > 0 ? `If ${listInWords(conditions)},` : 'But now';
  return `${opening} ${consequence(say, line, failed, 'the clue')}.`;
}

/** "the 7 can only be in r3c4 or r3c5": what the first split of some cases goes through. */
function alternatives(say: Phrases, cases: readonly FailedCase[]): string {
  const choices = firstChoices(cases);
  const [first] = choices;
  if (first.by === 'height') return `${say.the(first.value)} can only be in ${say.cells(choices, 'or')}`;
  return `${say.cell(first)} can only be ${say.heights(
    choices.map(({ value }) => value),
    'or',
  )}`;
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
  const split = isOneSplit ? ` Suppose ${supposed(say, first)}. Then ${alternatives(say, first.cases)}.` : '';
  const needsClue = failsOnClue(refuted);
  const cause = needsClue ? cluesNamed(say, facts) : `the rest of ${say.house(facts.house)}`;
  const verdict = `${capitalized(cause)} ${needsClue && clues.length > 1 ? 'rule' : 'rules'} out ${say.candidates(struck)}`;
  const briefSplit = isOneSplit ? `. Suppose otherwise. Then ${alternatives(say, first.cases)}` : '';
  const tried = say.cells(cellsIn(struck));
  return {
    idea: `Try the candidates of ${tried}, and see what becomes of the ${clues.length > 1 ? 'clues' : 'clue'}.`,
    text: byCases(
      demands(say, facts) + split,
      lines,
      `${isOneSplit ? 'Every case fails, so' : 'So'} ${say.losses(struck)}.`,
    ),
    brief:
      lines.length === 1
        ? `${verdict}: ${consequence(say, facts, first.cases[0], 'it')}.`
        : [`${verdict}${briefSplit}:`, ...lines.map((line) => `- ${line}`)].join('\n'),
    lesson: say.clueLesson,
    skipsClue: !needsClue,
  };
}

export function fillings(facts: Fillings, say: Phrases, struck: Struck[]): Wording {
  const { house, clues } = facts;
  const readings = facts.fillings.map((values) => say.reading(values));
  const count = readings.length;
  const direction = house.kind === 'row' ? 'left to right' : 'top to bottom';
  const opening = `${demands(say, facts)} The ${house.kind}'s candidates allow that in only ${several(count, 'way')} (${direction}):`;
  const meeting = clues.length > 1 ? 'both clues' : `the ${clues[0].value} ${say.side(clues[0])}`;
  const orders = `Only ${several(count, 'order')} of ${say.heights(facts.lacking)} ${count > 1 ? 'meet' : 'meets'} ${meeting}`;
  const reads = `${say.house(house)} reads${house.kind === 'row' ? '' : ' down'} ${listInWords(readings, 'or')}`;
  const result = `${say.outcome(struck)}.`;
  return {
    idea: `List the ways to complete ${say.house(house)}; there ${count > 1 ? 'are' : 'is'} only ${inWords(count)}.`,
    text: byCases(opening, count > 1 ? readings : [`${readings[0]}.`], `So ${result}`),
    brief: `${orders}: ${reads}.${count > 1 ? ` So ${result}` : ''}`,
    lesson: say.clueLesson,
    namesLeftovers: true,
  };
}

function groupSentence(say: Phrases, line: LineFacts, { places, failure, count, held }: Group): string {
  if (failure) return caseSentence(say, line, failure, { cell: places[0], values: [say.top] });
  const opening = `With ${say.the(say.top)} in ${say.cells(places, 'or')}`;
  if (count === 0) return `${opening}, no filling fits.`;
  const fillings = Number.isFinite(count) ? several(count, 'filling') : 'many fillings';
  return `${opening}, ${fillings} ${count > 1 ? 'fit' : 'fits'}, in which ${joinClauses(held.map((each) => supposed(say, each)))}.`;
}

export function groups(facts: LineFacts & { groups: Group[] }, say: Phrases, struck: Struck[]): Wording {
  const lines = facts.groups.map((group) => groupSentence(say, facts, group));
  return {
    idea: `Go through the ways to complete ${say.house(facts.house)}, by where ${say.the(say.top)} stands.`,
    text: byCases(demands(say, facts), lines, `So ${say.losses(struck)}.`),
  };
}

export function deadLineInFull(facts: DeadLine, say: Phrases): string {
  const opening = demands(say, facts);
  const closing = `So ${say.house(facts.house)} cannot be completed.`;
  if ('groups' in facts)
    return byCases(
      opening,
      facts.groups.map((group) => groupSentence(say, facts, group)),
      closing,
    );
  const lines = facts.cases.map((failed) => caseSentence(say, facts, failed));
  if (lines.length === 1) return `${opening} ${lines[0]}`;
  return byCases(`${opening} Now ${alternatives(say, facts.cases)}.`, lines, closing);
}

/** The same in fewer words, to follow "But then". */
export function deadLineInShort(facts: DeadLine, say: Phrases): string {
  const failing = `${cluesNamed(say, facts)} cannot be met`;
  if ('groups' in facts)
    return [`${failing}:`, ...facts.groups.map((group) => `- ${groupSentence(say, facts, group)}`)].join(
      '\n',
    );
  const { cases, clues, house } = facts;
  if (cases.length > 1) {
    const lines = cases.map((failed) => `- ${caseSentence(say, facts, failed)}`);
    return [`${failing}, as ${alternatives(say, cases)}:`, ...lines].join('\n');
  }
  const [failed] = cases;
  return failed.forced.length === 0 && !failed.reading && failed.flaw.clue && clues.length === 1
    ? `${consequence(say, facts, failed, say.clue(clues[0]))}.`
    : `in ${say.house(house)} ${consequence(say, { house, clues: [...clues, ...clues] }, failed, '')}.`;
}
