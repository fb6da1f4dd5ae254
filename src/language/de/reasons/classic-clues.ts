// What one counting clue says at a glance. `cells` are those of its strip, nearest first.
import type { Struck } from '../../../data/facts.ts';
import { type Clue, PARK } from '../../../data/puzzle.ts';
import { fullestView, lineOf, type StripFacts } from '../../facts/classic-clues.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { byCases, inverted, plain } from './clauses.ts';
import { CLUE_ONE, facingLesson, roomInFront } from './lessons.ts';
import { buildingCount, type Phrases, thatMany } from './phrases.ts';

/** On notes that contradict a clue, the cell that it would decide loses everything instead. */
function placing(wording: Wording, say: Phrases, struck: Struck[]): Wording {
  const emptied = struck.find(({ left }) => left === undefined);
  if (!emptied) return wording;
  const objection = `Doch ${say.cell(emptied.cell)} kann nur ${say.heights(emptied.values, 'oder')} sein.`;
  return { idea: wording.idea, text: `${wording.text} ${objection}`, namesLeftovers: true };
}

export function clueOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const idea = CLUE_ONE;
  const [name, top] = [capitalized(say.clue(clue)), say.the(say.top)];
  if (say.setting.parks > 0) {
    return {
      idea,
      text: `${name} sieht nur ein Haus, und nichts kann ${top} verdecken. Davor ${say.can(PARK)} höchstens ${say.the(PARK)} liegen, also ${say.losses(struck)}.`,
      brief: `${name} erlaubt vor ${say.the(say.top, 'dat')} nur ${say.isMany(PARK) ? 'Parks' : 'einen Park'}, also ${say.losses(struck)}.`,
    };
  }
  const result = say.is(cells[0], say.top);
  const text = `${name} sieht nur das vorderste Haus. Nichts kann ${top} verdecken, also steht ${say.it(say.top)} vorn: ${plain(result)}.`;
  return placing({ idea, text, brief: `${name} sieht nur ${top}, also ${inverted(result)}.` }, say, struck);
}

export function clueAll({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const name = capitalized(say.clue(clue));
  const reading = say.reading(cells.map((_, at) => at + 1));
  const wording = {
    idea: 'Diese Randzahl sieht alle Häuser, also darf keines ein anderes verdecken.',
    text: `${name} sieht alle Häuser, also ist jedes höher als das davor. Ab ${say.cell(cells[0])} lautet die Reihe ${reading}.`,
    brief: `${name} sieht alle Häuser, also steigen sie ab ${say.cell(cells[0])} an: ${reading}.`,
  };
  return placing(wording, say, struck);
}

export function twoFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `Was sähe die Randzahl, wenn ${say.the(say.top)} ganz vorn stünde?`,
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} ganz vorn würde alle anderen verdecken, also ${say.losses(struck)}.`,
  };
}

export function twoAfterOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const result = plain(say.is(cells[1], say.top));
  const wording = {
    idea: `${capitalized(say.the(1))} ganz vorn verdeckt nichts, also ist auch das Haus dahinter zu sehen.`,
    text: `${say.demand(clue)} Sie sieht ${say.the(1)} ganz vorn und das nächste Haus, das deshalb alle übrigen verdecken muss: ${result}.`,
    brief: `${capitalized(say.clue(clue))} sieht ${say.the(1)}, also muss das nächste Haus schon das letzte sichtbare sein: ${result}.`,
  };
  return placing(wording, say, struck);
}

export function twoSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return {
    idea: `Was sähe die Randzahl, wenn ${next} im zweiten Feld stünde?`,
    text: `${say.demand(clue)} Mit ${say.the(say.top - 1, 'dat')} im zweiten Feld sähe sie nur eines, falls ${top} vorn steht, und sonst drei: das vorderste Haus, ${next} und ${top}. Also ${say.losses(struck)}.`,
  };
}

export function twoRunnerUp({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const top = say.the(say.top);
  return {
    idea: `Bei einer 2 am Rand steht ${say.the(say.top - 1)} ganz vorn oder hinter ${say.the(say.top, 'dat')}.`,
    text: `${say.demand(clue)} Da ${top} nicht vor ${say.victims(struck, 'oder')} stehen kann, wäre ${say.a(say.top - 1)} dort ebenso zu sehen wie das vorderste Haus und ${top}. Also ${say.losses(struck)}.`,
  };
}

export function threeFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: 'Damit drei Häuser zu sehen sind, müssen hinter dem vordersten zwei höhere stehen.',
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} ganz vorn würde alle anderen verdecken, ${say.a(say.top - 1)} alle außer ${say.the(say.top, 'dat')}. Also ${say.losses(struck)}.`,
  };
}

export function threeSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `Damit drei Häuser zu sehen sind, müssen zwei vor ${say.the(say.top, 'dat')} stehen.`,
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} im zweiten Feld würde alles dahinter verdecken, und es blieben höchstens zwei. Also ${say.losses(struck)}.`,
  };
}

export function twoFarEnd({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  const result = plain(say.is(cells[0], say.top - 1));
  const wording = {
    idea: `Steht ${top} ganz hinten, muss das vorderste Haus alles dazwischen verdecken.`,
    text: `${say.demand(clue)} Das sind das vorderste und ${top} ganz hinten. Dazwischen könnte nichts ${next} verdecken, also steht ${say.it(say.top - 1)} vorn: ${result}.`,
    brief: `Für ${say.clue(clue)} steht ${top} ganz hinten, also muss das vorderste Haus alle anderen verdecken: ${result}.`,
  };
  return placing(wording, say, struck);
}

export function oneHiddenTallest({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const top = say.the(say.top);
  return {
    idea: `Für diese Randzahl ist nur ein Haus verdeckt, und ${top} verdeckt alles dahinter.`,
    text: `${say.demand(clue)} Nur eines ist verdeckt, also steht höchstens eines hinter ${say.the(say.top, 'dat')}. ${capitalized(top)} gehört daher in ${say.cells(cells.slice(-2), 'oder')}. Damit ${say.losses(struck)}.`,
  };
}

export function oneHiddenFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const second = say.top > 4 ? `, ebenso ${say.a(say.top - 1)} oder mehr im zweiten Feld` : '';
  return {
    idea: 'Für diese Randzahl ist nur ein Haus verdeckt, also müssen die vorderen niedrig sein.',
    text: `${say.demand(clue)} Nur eines ist verdeckt. ${capitalized(say.a(3))} oder mehr ganz vorn würde mindestens zwei verdecken${second}. Also ${say.losses(struck)}.`,
  };
}

export function facingClues(
  { clue, cells, far }: StripFacts & { far: Clue },
  say: Phrases,
  struck: Struck[],
): Wording {
  const [line, place] = [lineOf(clue), cells[clue.value - 1]];
  const noun = houseNoun(line.kind).one;
  const wording = {
    idea: `${roomInFront(say)}, und diese beiden beanspruchen die ganze ${noun}.`,
    text: `${capitalized(say.clue(clue))} braucht ${buildingCount(clue.value - 1)} vor ${say.the(say.top, 'dat')}, und ${say.sideClue(far)} braucht ${thatMany(far.value - 1)} auf der anderen Seite. Damit ist die ${noun} voll, also ${inverted(say.is(place, say.top))}.`,
    brief: `Die Randzahlen ${clue.value} und ${far.value} ${say.of(line)} erzwingen ${say.the(say.top)} in ${say.cell(place)}.`,
    lesson: facingLesson(say),
  };
  return placing(wording, say, struck);
}

export function distanceBound(facts: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const limits = struck.map((lost) => {
    const { cell, values } = lost;
    const { near, taller } = fullestView(facts, lost, say.top);
    const names = [...near.map((each) => say.cell(each)), ...taller.map((each) => say.the(each))];
    return `Mit ${say.atLeast(values, 'dat')} in ${say.cell(cell)} sähe sie höchstens ${thatMany(names.length)} (${listInWords(names)}).`;
  });
  return {
    idea: 'Ein Haus nahe der Randzahl muss genug höhere übrig lassen, die dahinter zu sehen sind.',
    text: byCases(say.demand(facts.clue), limits, `Also ${say.losses(struck)}.`),
  };
}
