// Arguments about what a counting clue can still see.
import type { Struck } from '../../../data/facts.ts';
import { cellsIn, valuesIn } from '../../facts/struck.ts';
import {
  type BehindTallest,
  type FullView,
  type HiddenHeights,
  type InOrder,
  keepsFew,
  type LowBehind,
  type Screen,
  type Staircase,
  type Unseen,
} from '../../facts/visibility.ts';
import type { Wording } from '../../wording.ts';
import { joinClauses, type Phrases } from './phrases.ts';

function whyUnseen(say: Phrases, { parks, low, tallest }: Unseen): string[] {
  const clauses: string[] = [];
  if (parks.length > 0) clauses.push(`${say.cells(parks)}は公園です`);
  if (low.length > 0) clauses.push(`${say.cells(low)}は低くて見えません`);
  if (tallest) {
    const place = say.cell(tallest.cell);
    clauses.push(
      tallest.isPlaced
        ? `${place}の${say.tallest}より奥はすべて隠れます`
        : `${say.tallest}が${place}までに入ってその奥をすべて隠します`,
    );
  }
  return clauses;
}

/** In brackets, and without where the tallest can be, which a walkthrough has recalled. */
function aside(say: Phrases, unseen: Unseen): string {
  const clauses = whyUnseen(say, { ...unseen, tallest: undefined });
  return clauses.length > 0 ? `（${joinClauses(clauses)}）` : '';
}

const sentenceOf = (clauses: readonly string[]): string =>
  clauses.length > 0 ? `${joinClauses(clauses)}。` : '';

export function staircase(facts: Staircase, say: Phrases, struck: Struck[]): Wording {
  const { clue, stairs, unseen, cornered } = facts;
  const reasons = aside(say, unseen);
  const isRun = !reasons && stairs.length > 1 && unseen.tallest?.isPlaced !== false;
  const lots = isRun
    ? `からは、${say.cell(stairs[stairs.length - 1])}までの${stairs.length}マスが${stairs.length > 2 ? 'すべて' : 'どちらも'}見えるはずです。`
    : `から見える可能性があるのは、${say.cells(stairs)}だけです${reasons}。`;
  const held = `${struck.map(({ cell, kept }) => say.holds({ cell, values: kept })).join('、')}です`;
  const isNarrow = keepsFew(struck);
  const [rise, briefRise] =
    stairs.length > 1
      ? ['どれも手前のすべてのビルより高くなるので', '階段状に高くなるので']
      : ['このマスは必ず見えるので', 'ここは必ず見えるので'];
  const limits = cornered
    .map((mark) => `${say.height(mark.value)}は${say.cell(mark)}より奥には入らず、`)
    .join('');
  return {
    idea: 'まだ見える可能性のあるマスを数えましょう。そのすべてが必要なら、階段状に高くなります。',
    text: `${say.demand(clue)}${sentenceOf(whyUnseen(say, unseen))}見える可能性があるのは${say.cells(stairs)}だけです。${limits && `${limits}見えるビルは`}${rise}、${say.losses(struck)}。`,
    brief: `${say.clue(clue)}${lots}${limits && `${limits}見えるビルは`}${briefRise}、${isNarrow ? held : say.losses(struck)}。`,
    briefNamesLeftovers: isNarrow,
  };
}

function fullOpenings({ clue, seen }: FullView, say: Phrases): { long: string; short: string } {
  return {
    long: `${say.demand(clue)}${say.buildings(seen)}は必ず見えるので、ほかのビルが見えてはいけません。`,
    short: `${say.clue(clue)}から見えるのは${say.buildings(seen)}だけなので、`,
  };
}

const FULL_VIEW =
  '必ず見えるビルを数えましょう。それで手がかりの数に達するなら、ほかのビルはすべて隠れるはずです。';

export function tallScreen(facts: Screen, say: Phrases, struck: Struck[]): Wording {
  const { screen, hidden, least, peak } = facts;
  const { long, short } = fullOpenings(facts, say);
  const which = ['', '高いほうは'][hidden.length - 1] ?? 'いちばん高いものは';
  const height = `（${which}${say.height(least)}以上）`;
  const task = (what: string): string =>
    `${say.cell(screen)}が${what}を隠すことになります。よって、${say.losses(struck)}。`;
  const briefly = peak
    ? `${say.cell(peak)}の${say.height(least)}`
    : say.cells(hidden) + (least > hidden.length ? height : '');
  return { idea: FULL_VIEW, text: long + task(say.cells(hidden) + height), brief: short + task(briefly) };
}

export function lowBehind(facts: LowBehind, say: Phrases, struck: Struck[]): Wording {
  const { screen, most, mayBeTallest } = facts;
  const { long, short } = fullOpenings(facts, say);
  const cells = cellsIn(struck);
  const bound =
    screen.value === undefined
      ? most < say.top
        ? `（${say.height(most)}以下）`
        : ''
      : `の${say.height(most)}`;
  const cap = say.cell(screen.cell) + bound;
  const result = `よって、${say.losses(struck)}。`;
  return {
    idea: FULL_VIEW,
    text: `${long}ところが、${say.cells(cells, 'or')}に${say.heights(valuesIn(struck), 'or')}を入れると、${cap}より高くなって見えてしまいます。${result}`,
    brief: `${short}${say.cells(cells)}は${mayBeTallest ? `、${say.tallest}でなければ` : ''}${cap}より低いはずです。${result}`,
  };
}

const BEHIND_TALLEST =
  '見えるビルが出そろったら、残りは隠すしかありません。ほかに隠せる場所がなければ、いちばん高いビルの奥に入ります。';

export function roomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [tall, top] = [say.heights(facts.tall), say.tallest];
  return {
    idea: BEHIND_TALLEST,
    text: `${long}${say.cell(facts.screen)}は${tall}より低いので、${tall}を隠せるのは${top}だけです。${say.cells(cellsIn(struck))}の奥には${tall}が収まらないので、${say.losses(struck)}。`,
    brief: `${short}${tall}は${top}の奥に入ります。よって、${say.losses(struck)}。`,
  };
}

export function noRoomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [value] = facts.tall;
  const [height, screen] = [say.height(value), say.cell(facts.screen)];
  const reason = `${height}は${say.tallest}の奥には置けないので`;
  return {
    idea: BEHIND_TALLEST,
    text: `${long}ところが${reason}、${screen}は${height}そのものか、それを隠す高いビルです。よって、${say.losses(struck)}。`,
    brief: `${short}ほかのビルは隠れます。${reason}、${screen}は${height}${value === say.top - 1 ? 'に決まります' : '以上です'}。`,
  };
}

export function hiddenHeights(facts: HiddenHeights, say: Phrases, struck: Struck[]): Wording {
  const { clue, seen, unseen, absent, covered } = facts;
  const [{ cell, values }] = struck;
  const why = whyUnseen(say, unseen);
  if (absent.length > 0) why.push(`${say.heights(absent)}は${say.cell(cell)}の奥には置けません`);
  if (covered.length > 0) why.push(`${say.heights(covered)}は奥に置いても隠れます`);
  const view = joinClauses([...why, `多くても${seen.length}棟（${say.buildings(seen)}）しか見えません`]);
  return {
    idea: 'もう見える可能性のないビルがあります。その分、手がかりの近くには高いビルを置けません。',
    text: `${say.demand(clue)}${say.cell(cell)}が${say.atLeast(values)}だと、${view}。よって、${say.losses(struck)}。`,
    brief: `${say.clue(clue)}を考えると、${say.losses(struck)}。入れると、${view}。`,
  };
}

export function inOrder({ clue, front, unseen, heights }: InOrder, say: Phrases, struck: Struck[]): Wording {
  const behind = `${say.buildings(front)}の奥で`;
  const [order, reasons] = [say.heights(heights), aside(say, unseen)];
  return {
    idea: 'まだ見える可能性のある高さを数えましょう。そのすべてが必要なら、低い順に並びます。',
    text: `${say.demand(clue)}${behind}見える可能性があるのは${order}だけです${reasons}。そのすべてが必要で、この順に並ぶので、${say.losses(struck)}。`,
    brief: `${say.clue(clue)}からは、${behind}${order}がこの順に見えるはずです${reasons}。よって、${say.losses(struck)}。`,
  };
}
