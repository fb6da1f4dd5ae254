// Arguments about what a counting clue can still see.
import type { Struck } from '../../../data/facts.ts';
import { valuesIn } from '../../facts/struck.ts';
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
import { capitalized } from '../names.ts';
import { following, joinClauses } from './clauses.ts';
import { buildingCount, inWords, type Phrases } from './phrases.ts';

function whyUnseen(say: Phrases, { parks, low, tallest }: Unseen): string[] {
  const clauses: string[] = [];
  if (parks.length > 0)
    clauses.push(`${say.cells(parks)} ${parks.length > 1 ? 'sind Parks' : 'ist ein Park'}`);
  if (low.length > 0) clauses.push(`${say.cells(low)} ${low.length > 1 ? 'sind' : 'ist'} zu niedrig`);
  if (tallest) {
    const cell = say.cell(tallest.cell);
    const place = tallest.isPlaced ? `in ${cell}` : `steht spätestens in ${cell} und`;
    clauses.push(`${say.the(say.top)} ${place} verdeckt alles dahinter`);
  }
  return clauses;
}

const because = (clauses: readonly string[]): string =>
  clauses.length > 0 ? `, denn ${joinClauses(clauses)}` : '';

/** A walkthrough has recalled where the tallest can be. */
function aside(say: Phrases, unseen: Unseen): string {
  const clauses = whyUnseen(say, { ...unseen, tallest: undefined });
  return clauses.length > 0 ? ` (${joinClauses(clauses)})` : '';
}

export function staircase(facts: Staircase, say: Phrases, struck: Struck[]): Wording {
  const { clue, stairs, unseen, cornered } = facts;
  const [reasons, areMany] = [aside(say, unseen), stairs.length > 1];
  const isRun = !reasons && areMany && unseen.tallest?.isPlaced !== false;
  const lots = isRun
    ? `muss ${stairs.length > 2 ? `alle ${inWords(stairs.length)}` : 'beide'} Felder bis ${say.cell(stairs[stairs.length - 1])} sehen`
    : `kann nur noch ${say.cells(stairs)} sehen${reasons}`;
  const isNarrow = keepsFew(struck);
  const result = isNarrow
    ? following(struck.map(({ cell, kept }) => say.is(cell, ...kept)))
    : say.losses(struck);
  const rise = areMany
    ? 'steht in jedem davon ein Haus, das höher ist als alle davor'
    : 'ist dort ein Haus zu sehen';
  const limits = cornered
    .map((mark) => `, und ${say.the(mark.value)} hat hinter ${say.cell(mark)} keinen Platz`)
    .join('');
  return {
    idea: 'Zähle die Felder, die noch sichtbar sein können. Braucht die Randzahl sie alle, bilden die Häuser dort eine Treppe.',
    text: `${say.demand(clue)} Nur ${say.cells(stairs)} ${areMany ? 'können' : 'kann'} sichtbar sein${because(whyUnseen(say, unseen))}. Also ${rise}${limits}. Damit ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} ${lots}, also ${areMany ? 'bilden die Häuser dort eine Treppe' : rise}${limits}. Damit ${result}.`,
    briefNamesLeftovers: isNarrow,
  };
}

function fullOpenings({ clue, seen }: FullView, say: Phrases): { long: string; short: string } {
  return {
    long: `${say.demand(clue)} Sie sieht auf jeden Fall ${say.buildings(seen)}, also darf kein weiteres Haus zu sehen sein.`,
    short: `${capitalized(say.clue(clue))} sieht auf jeden Fall ${say.buildings(seen)}`,
  };
}

const FULL_VIEW =
  'Zähle die Häuser, die sicher zu sehen sind. Erlaubt die Randzahl keine weiteren, müssen alle anderen verdeckt sein.';

export function tallScreen(facts: Screen, say: Phrases, struck: Struck[]): Wording {
  const { screen, hidden, least, peak } = facts;
  const { long, short } = fullOpenings(facts, say);
  const which = ['dort steht', 'das höhere davon ist'][hidden.length - 1] ?? 'das höchste davon ist';
  const task = `muss das Haus in ${say.cell(screen)}`;
  const height = `, und ${which} mindestens ${say.a(least)}`;
  const covered = `${hidden.length > 1 ? 'die' : 'das'} in ${say.cells(hidden)} verdecken`;
  const briefly = peak
    ? `${say.the(least)} in ${say.cell(peak)} verdecken`
    : covered + (least > hidden.length ? height : '');
  return {
    idea: FULL_VIEW,
    text: `${long} Daher ${task} ${covered}${height}. Damit ${say.losses(struck)}.`,
    brief: `${short}, also ${task} ${briefly}. Damit ${say.losses(struck)}.`,
  };
}

export function lowBehind(facts: LowBehind, say: Phrases, struck: Struck[]): Wording {
  const { screen, most, mayBeTallest } = facts;
  const { long, short } = fullOpenings(facts, say);
  const cap =
    screen.value === undefined
      ? `${say.cell(screen.cell)}${most < say.top ? ` (höchstens ${say.a(most)})` : ''}`
      : `${say.the(most)} in ${say.cell(screen.cell)}`;
  const tooTall = valuesIn(struck);
  const limit =
    screen.value === undefined && tooTall.includes(most)
      ? `das dann niedrigere Haus in ${say.cell(screen.cell)}`
      : cap;
  const lower = mayBeTallest
    ? `entweder ${say.the(say.top)} sein oder niedriger als ${cap}`
    : `niedriger sein als ${cap}`;
  return {
    idea: FULL_VIEW,
    text: `${long} Doch ${say.heights(tooTall, 'oder')} in ${say.victims(struck, 'oder')} würde ${limit} überragen. Damit ${say.losses(struck)}.`,
    brief: `${short}, also ${struck.length > 1 ? 'müssen' : 'muss'} ${say.victims(struck)} ${lower}. Damit ${say.losses(struck)}.`,
  };
}

const BEHIND_TALLEST =
  'Sieht eine Randzahl schon genug, muss ein Haus, das von keinem anderen verdeckt werden kann, hinter dem höchsten stehen.';

export function roomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [tall, areMany] = [say.theEach(facts.tall), facts.tall.length > 1];
  return {
    idea: BEHIND_TALLEST,
    text: `${long} Da ${say.cell(facts.screen)} niedriger ist als ${tall}, ${areMany ? 'können diese' : `kann ${tall}`} nur durch ${say.the(say.top)} verdeckt werden. Hinter ${say.victims(struck, 'oder')} ist dafür kein Platz, also ${say.losses(struck)}.`,
    brief: `${short}, also ${areMany ? 'müssen' : 'muss'} ${tall} hinter ${say.the(say.top, 'dat')} stehen. Damit ${say.losses(struck)}.`,
  };
}

export function noRoomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [value] = facts.tall;
  const reason = `${say.the(value)} hat hinter ${say.the(say.top, 'dat')} keinen Platz`;
  const result = `ist ${say.cell(facts.screen)} mindestens ${say.a(value)}`;
  return {
    idea: BEHIND_TALLEST,
    text: `${long} Doch ${reason}. Daher ${result}: dieses Haus selbst oder eines, das es verdeckt. Damit ${say.losses(struck)}.`,
    brief: `${short}, und ${reason}. Also ${value === say.top - 1 ? `steht ${say.it(value)} in ${say.cell(facts.screen)}` : result}.`,
  };
}

export function hiddenHeights(facts: HiddenHeights, say: Phrases, struck: Struck[]): Wording {
  const { clue, seen, unseen, absent, covered } = facts;
  const [{ cell, values }] = struck;
  const why = whyUnseen(say, unseen);
  if (absent.length > 0)
    why.push(
      `${say.theEach(absent)} ${absent.length > 1 ? 'können' : 'kann'} nicht hinter ${say.cell(cell)} stehen`,
    );
  if (covered.length > 0)
    why.push(`weiter hinten ${covered.length > 1 ? 'wären' : 'wäre'} ${say.theEach(covered)} verdeckt`);
  const view = `sähe sie höchstens ${buildingCount(seen.length)} (${say.buildings(seen)})${because(why)}`;
  return {
    idea: 'Manche Häuser können nicht mehr sichtbar sein, daher müssen die vorderen niedriger sein als gedacht.',
    text: `${say.demand(clue)} Mit ${say.atLeast(values, 'dat')} in ${say.cell(cell)} ${view}. Also ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} verbietet ${say.candidates(struck)}: Sonst ${view}.`,
  };
}

export function inOrder({ clue, front, unseen, heights }: InOrder, say: Phrases, struck: Struck[]): Wording {
  const behind = `${say.buildings(front, 'dat')}${aside(say, unseen)}`;
  const order = say.theEach(heights);
  return {
    idea: 'Zähle die Höhen, die noch sichtbar sein können. Braucht die Randzahl sie alle, stehen sie in steigender Folge.',
    text: `${say.demand(clue)} Hinter ${behind} kann sie nur noch ${order} sehen. Sie braucht alle, und zwar in dieser Reihenfolge. Also ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} braucht hinter ${behind} noch ${order} in dieser Reihenfolge, also ${say.losses(struck)}.`,
  };
}
