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
import { listInWords, SIDE_NAMES } from '../names.ts';
import { byCases, type Phrases } from './phrases.ts';

function demands(say: Phrases, { house, clues }: LineFacts): string {
  if (clues.length === 1 || say.setting.clueRule) return clues.map((clue) => say.demand(clue)).join('');
  const counts = clues.map(({ side, value }) => `${SIDE_NAMES[side]}から${value}棟`);
  return `${say.house(house)}で見えるビルは、${counts.join('、')}です。`;
}

function cluesNamed(say: Phrases, { house, clues }: LineFacts): string {
  return clues.length > 1 ? `${say.house(house)}の両側の手がかり` : say.clue(clues[0]);
}

const direction = ({ house }: LineFacts): string => (house.kind === 'row' ? '左から' : '上から');

function chosen(say: Phrases, choice: Choice): string {
  return `${say.cell(choice)}が${say.height(choice.value)}`;
}

/** `lone` is what to call the only clue, if anything. With `namesSide`, even that one goes by its side. */
function consequence(
  say: Phrases,
  line: LineFacts,
  failed: FailedCase,
  { lone = '', namesSide = line.clues.length > 1 } = {},
): string {
  const { forced, reading, flaw } = failed;
  const steps = forced.map((choice) =>
    choice.by === 'height'
      ? `${say.height(choice.value)}は${say.cell(choice)}にしか入らず`
      : `${say.cell(choice)}は${say.height(choice.value)}になり`,
  );
  if (reading) steps.push(`並びは${direction(line)}${say.reading(reading)}となり`);
  const viewer = namesSide && flaw.clue ? say.clueOnSide(flaw.clue) : lone;
  return `${[...steps, FLAWS[flaw.kind](flawToTell(failed) as never, say, viewer)].join('、')}。`;
}

function supposed(say: Phrases, { cell, values }: Candidates): string {
  return `${say.cell(cell)}が${say.heights(values, 'or')}`;
}

function caseSentence(say: Phrases, line: LineFacts, failed: FailedCase, supposition?: Candidates): string {
  const conditions = failed.choices.map((choice) => chosen(say, choice));
  if (supposition && !isSplitAt(failed, supposition.cell)) conditions.unshift(supposed(say, supposition));
  const opening = conditions.length > 0 ? `${conditions.join('で、')}だと、` : 'ところが、このままでは';
  return opening + consequence(say, line, failed);
}

/** 「7の場所は3行4列か3行5列です。」: what the first split of some cases goes through. */
function alternatives(say: Phrases, cases: readonly FailedCase[]): string {
  const choices = firstChoices(cases);
  const [first] = choices;
  if (first.by === 'height') return `${say.height(first.value)}の場所は${say.cells(choices, 'or')}です。`;
  return `${say.holds({ cell: first, values: choices.map(({ value }) => value) })}です。`;
}

export function refutations(
  facts: LineFacts & { refuted: Refuted[] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const { refuted } = facts;
  const [first] = refuted;
  const isOneSplit = isSupposedOnce(refuted);
  const lines = refuted.flatMap((each) =>
    each.cases.map((failed) => caseSentence(say, facts, failed, isOneSplit ? undefined : each)),
  );
  const split = isOneSplit ? `${supposed(say, first)}だとすると、${alternatives(say, first.cases)}` : '';
  const needsClue = failsOnClue(refuted);
  const cause = needsClue ? cluesNamed(say, facts) : `${say.house(facts.house)}のほかのマス`;
  const verdict = `${cause}を考えると、${say.losses(struck)}。`;
  return {
    idea: `${say.cells(cellsIn(struck))}の候補を試しに入れて、手がかりに合うか確かめましょう。`,
    text: byCases(
      demands(say, facts) + split,
      lines,
      `${isOneSplit ? 'どの場合も成り立たないので' : 'よって'}、${say.losses(struck)}。`,
    ),
    brief:
      lines.length === 1
        ? `${verdict}入れると、${consequence(say, facts, first.cases[0])}`
        : byCases(verdict + (isOneSplit ? `入れたとすると、${alternatives(say, first.cases)}` : ''), lines),
    lesson: say.clueLesson,
    skipsClue: !needsClue,
  };
}

/** `subject` ends in は、 and the few ways that there are complete it. */
export function byReadings(subject: string, readings: readonly string[], closing: string): string {
  if (readings.length === 1) return `${subject}${readings[0]}の1通りだけです。${closing}`;
  return byCases(`${subject}次の${readings.length}通りだけです。`, readings, closing);
}

export function fillings(facts: Fillings, say: Phrases, struck: Struck[]): Wording {
  const { house, clues, lacking } = facts;
  const readings = facts.fillings.map((values) => say.reading(values));
  const count = readings.length;
  const meeting = clues.length > 1 ? '両側の手がかり' : say.clueOnSide(clues[0]);
  const ways = `${direction(facts)}${listInWords(readings)}の${count}通りだけです。`;
  const result = `よって、${say.outcome(struck)}。`;
  return {
    idea: `${say.house(house)}の埋め方を書き出してみましょう。${count}通りしかありません。`,
    text: byReadings(
      `${demands(say, facts)}いまの候補でそうなる並び（${direction(facts)}）は、`,
      readings,
      result,
    ),
    brief: `${say.house(house)}で、${meeting}に合う${say.heights(lacking)}の入れ方は、${ways}${count > 1 ? result : ''}`,
    lesson: say.clueLesson,
    namesLeftovers: true,
  };
}

function groupSentence(say: Phrases, line: LineFacts, { places, failure, count, held }: Group): string {
  if (failure) return caseSentence(say, line, failure, { cell: places[0], values: [say.top] });
  const opening = `${say.cells(places, 'or')}が${say.tallest}だと、`;
  if (count === 0) return `${opening}合う並びはありません。`;
  const shared = held.map((each) => say.holds(each)).join('、');
  const ways = Number.isFinite(count) ? `${count}通りで` : '多数あり';
  return `${opening}合う並びは${ways}、${count > 1 ? 'どれも' : ''}${shared}です。`;
}

export function groups(facts: LineFacts & { groups: Group[] }, say: Phrases, struck: Struck[]): Wording {
  const lines = facts.groups.map((group) => groupSentence(say, facts, group));
  return {
    idea: `${say.house(facts.house)}の埋め方を、${say.tallest}の場所で場合分けして調べましょう。`,
    text: byCases(demands(say, facts), lines, `よって、${say.losses(struck)}。`),
  };
}

export function deadLineInFull(facts: DeadLine, say: Phrases): string {
  const opening = demands(say, facts);
  const closing = `つまり、${say.house(facts.house)}は埋められません。`;
  if ('groups' in facts)
    return byCases(
      opening,
      facts.groups.map((group) => groupSentence(say, facts, group)),
      closing,
    );
  const lines = facts.cases.map((failed) => caseSentence(say, facts, failed));
  if (lines.length === 1) return opening + lines[0];
  return byCases(`${opening}いま、${alternatives(say, facts.cases)}`, lines, closing);
}

/** The same in fewer words, to follow 「ところが、これでは」. */
export function deadLineInShort(facts: DeadLine, say: Phrases): string {
  const failing = `${cluesNamed(say, facts)}を満たせません。`;
  if ('groups' in facts)
    return byCases(
      failing,
      facts.groups.map((group) => groupSentence(say, facts, group)),
    );
  const { cases, house } = facts;
  if (cases.length > 1)
    return byCases(
      failing + alternatives(say, cases),
      cases.map((failed) => caseSentence(say, facts, failed)),
    );
  const [failed] = cases;
  return failed.forced.length === 0 && !failed.reading && failed.flaw.clue
    ? consequence(say, facts, failed, { lone: say.clue(failed.flaw.clue), namesSide: false })
    : `${say.house(house)}で、${consequence(say, facts, failed, { namesSide: true })}`;
}
