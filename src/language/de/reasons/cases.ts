// Rule 14: the fillings of a line that remain, or the cases in which a candidate fails.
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
import { capitalized, listInWords, SIDE_NAMES } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { byCases, type Clause, following, inverted, plain } from './clauses.ts';
import { buildingCount, inWords, type Phrases, several, thatMany } from './phrases.ts';

const THE_CLUE = 'die Randzahl';

const downwards = ({ kind }: House): string => (kind === 'row' ? '' : 'von oben ');

function demands(say: Phrases, { house, clues }: LineFacts): string {
  const [first, second] = clues;
  if (!second) return say.demand(first);
  if (say.setting.clueRule) return `${say.demand(first)} ${say.demand(second)}`;
  return `${capitalized(say.house(house))} muss von ${SIDE_NAMES[first.side]} ${buildingCount(first.value)} zeigen und von ${SIDE_NAMES[second.side]} ${thatMany(second.value)}.`;
}

function cluesNamed(say: Phrases, { house, clues }: LineFacts): string {
  return clues.length > 1 ? `die Randzahlen ${say.of(house)}` : say.clue(clues[0]);
}

/** After "dann": "passte die 3 nur in Z4S7, und die Randzahl sähe mindestens drei Häuser (…)". */
function consequence(say: Phrases, { house, clues }: LineFacts, failed: FailedCase, lone: string): string {
  const { forced, reading, flaw } = failed;
  const steps = forced.map(
    (choice): Clause =>
      choice.by === 'height'
        ? [
            say.isMany(choice.value) ? say.a(choice.value) : say.the(choice.value),
            'müsste',
            `in ${say.cell(choice)} stehen`,
          ]
        : [say.cell(choice), 'wäre', say.a(choice.value)],
  );
  if (reading)
    steps.push([`die ${houseNoun(house.kind).one}`, 'hieße', `${downwards(house)}${say.reading(reading)}`]);
  const own = steps.length > 0 ? THE_CLUE : lone;
  const viewer = clues.length > 1 && flaw.clue ? say.sideClue(flaw.clue) : own;
  return following([...steps, FLAWS[flaw.kind](flawToTell(failed) as never, say, viewer)]);
}

function caseSentence(say: Phrases, line: LineFacts, failed: FailedCase, supposition?: Candidates): string {
  const conditions = failed.choices.map(
    (choice) =>
      `${choice.by === 'height' ? say.theOne(choice.value, 'dat') : say.a(choice.value, 'dat')} in ${say.cell(choice)}`,
  );
  if (supposition && !isSplitAt(failed, supposition.cell))
    conditions.unshift(`${say.heights(supposition.values, 'oder', 'dat')} in ${say.cell(supposition.cell)}`);
  const opening = conditions.length > 0 ? `Mit ${listInWords(conditions)}` : 'Doch nun';
  return `${opening} ${consequence(say, line, failed, THE_CLUE)}.`;
}

/** "die 7 kann nur in Z3S4 oder Z3S5 stehen": what the first split of some cases goes through. */
function alternatives(say: Phrases, cases: readonly FailedCase[]): Clause {
  const choices = firstChoices(cases);
  const [first] = choices;
  if (first.by === 'height')
    return [say.the(first.value), say.can(first.value), `nur in ${say.cells(choices, 'oder')} stehen`];
  const values = choices.map(({ value }) => value);
  return [say.cell(first), 'kann', `nur ${say.heights(values, 'oder')} sein`];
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
  const choice = isOneSplit ? inverted(alternatives(say, first.cases)) : '';
  const split = choice && ` Angenommen, ${plain(say.is(first.cell, ...first.values))}. Dann ${choice}.`;
  const needsClue = failsOnClue(refuted);
  const cause = needsClue ? cluesNamed(say, facts) : `der Rest ${say.of(facts.house)}`;
  const verdict = `${capitalized(cause)} ${needsClue && clues.length > 1 ? 'verbieten' : 'verbietet'} ${say.candidates(struck)}`;
  return {
    idea: `Probiere die Kandidaten von ${say.victims(struck)} und prüfe, was aus ${clues.length > 1 ? 'den Randzahlen' : 'der Randzahl'} wird.`,
    text: byCases(
      demands(say, facts) + split,
      lines,
      `${isOneSplit ? 'Jeder Fall scheitert, also' : 'Also'} ${say.losses(struck)}.`,
    ),
    brief:
      lines.length === 1
        ? `${verdict}: Sonst ${consequence(say, facts, first.cases[0], 'sie')}.`
        : [`${verdict}${choice && `. Andernfalls ${choice}`}:`, ...lines.map((line) => `- ${line}`)].join(
            '\n',
          ),
    lesson: say.clueLesson,
    skipsClue: !needsClue,
  };
}

export function fillings(facts: Fillings, say: Phrases, struck: Struck[]): Wording {
  const { house, clues } = facts;
  const readings = facts.fillings.map((values) => say.reading(values));
  const count = readings.length;
  const direction = house.kind === 'row' ? 'von links nach rechts' : 'von oben nach unten';
  const opening = `${demands(say, facts)} Mit den Kandidaten der ${houseNoun(house.kind).one} geht das nur auf ${several(count, 'eine Art', 'Arten')} (${direction}):`;
  const meeting = clues.length > 1 ? 'beide Randzahlen' : say.sideClue(clues[0]);
  const orders = `Nur ${several(count, 'eine Anordnung', 'Anordnungen')} von ${say.heights(facts.lacking, 'und', 'dat')} ${count > 1 ? 'erfüllen' : 'erfüllt'} ${meeting}`;
  const reads = `${say.house(house)} lautet ${downwards(house)}${listInWords(readings, 'oder')}`;
  const result = `Also ${say.outcome(struck)}.`;
  return {
    idea: `Liste die Möglichkeiten auf, ${say.house(house)} zu füllen; es gibt nur ${count > 1 ? inWords(count) : 'eine'}.`,
    text: byCases(opening, count > 1 ? readings : [`${readings[0]}.`], result),
    brief: `${orders}: ${reads}.${count > 1 ? ` ${result}` : ''}`,
    lesson: say.clueLesson,
    namesLeftovers: true,
  };
}

function groupSentence(say: Phrases, line: LineFacts, { places, failure, count, held }: Group): string {
  if (failure) return caseSentence(say, line, failure, { cell: places[0], values: [say.top] });
  const opening = `Mit ${say.the(say.top, 'dat')} in ${say.cells(places, 'oder')}`;
  if (count === 0) return `${opening} passt keine Belegung.`;
  const fillings = Number.isFinite(count)
    ? several(count, 'eine Belegung', 'Belegungen')
    : 'viele Belegungen';
  const fitting = `${opening} ${count > 1 ? 'passen' : 'passt'} ${fillings}`;
  return `${fitting}; darin ${following(held.map(({ cell, values }) => say.is(cell, ...values)))}.`;
}

export function groups(facts: LineFacts & { groups: Group[] }, say: Phrases, struck: Struck[]): Wording {
  const lines = facts.groups.map((group) => groupSentence(say, facts, group));
  return {
    idea: `Geh die Möglichkeiten für ${say.house(facts.house)} durch, geordnet danach, wo ${say.the(say.top)} steht.`,
    text: byCases(demands(say, facts), lines, `Also ${say.losses(struck)}.`),
  };
}

export function deadLineInFull(facts: DeadLine, say: Phrases): string {
  const opening = demands(say, facts);
  const closing = `Also lässt sich ${say.house(facts.house)} nicht füllen.`;
  if ('groups' in facts)
    return byCases(
      opening,
      facts.groups.map((group) => groupSentence(say, facts, group)),
      closing,
    );
  const lines = facts.cases.map((failed) => caseSentence(say, facts, failed));
  if (lines.length === 1) return `${opening} ${lines[0]}`;
  return byCases(`${opening} Nun ${inverted(alternatives(say, facts.cases))}.`, lines, closing);
}

/** The same in fewer words, to follow "Doch dann". */
export function deadLineInShort(facts: DeadLine, say: Phrases): string {
  const failing = `${facts.clues.length > 1 ? 'sind' : 'ist'} ${cluesNamed(say, facts)} nicht zu erfüllen`;
  if ('groups' in facts)
    return [`${failing}:`, ...facts.groups.map((group) => `- ${groupSentence(say, facts, group)}`)].join(
      '\n',
    );
  const { cases, clues, house } = facts;
  if (cases.length > 1) {
    const lines = cases.map((failed) => `- ${caseSentence(say, facts, failed)}`);
    return [`${failing}, denn ${plain(alternatives(say, cases))}:`, ...lines].join('\n');
  }
  const [failed] = cases;
  return failed.forced.length === 0 && !failed.reading && failed.flaw.clue && clues.length === 1
    ? `${consequence(say, facts, failed, say.clue(clues[0]))}.`
    : `geht ${say.house(house)} nicht auf: Dort ${consequence(say, { house, clues: [...clues, ...clues] }, failed, '')}.`;
}
