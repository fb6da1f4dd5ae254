// What one counting clue says at a glance. `cells` are those of its strip, nearest first.

import type { Struck } from '../../../data/facts.ts';
import { type Clue, PARK } from '../../../data/puzzle.ts';
import { fullestView, lineOf, type StripFacts } from '../../facts/classic-clues.ts';
import { cellsIn } from '../../facts/struck.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { CLUE_ONE, facingLesson } from './lessons.ts';
import { byCases, inWords, type Phrases, several } from './phrases.ts';

/** On notes that contradict a clue, the cell that it would decide loses everything instead. */
function placing(wording: Wording, say: Phrases, struck: Struck[]): Wording {
  const emptied = struck.find(({ left }) => left === undefined);
  if (!emptied) return wording;
  const objection = `But ${say.cell(emptied.cell)} can only be ${say.heights(emptied.values, 'or')}.`;
  return { idea: wording.idea, text: `${wording.text} ${objection}`, namesLeftovers: true };
}

export function clueOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const idea = CLUE_ONE;
  const [name, top] = [capitalized(say.clue(clue)), say.the(say.top)];
  if (say.setting.parks > 0) {
    return {
      idea,
      text: `${name} sees only one building, and nothing can hide ${top}. At most ${say.the(PARK)} can lie in front of it, so ${say.losses(struck)}.`,
      brief: `${name} allows only ${say.setting.parks > 1 ? 'parks' : 'a park'} in front of ${top}, so ${say.losses(struck)}.`,
    };
  }
  const result = `${say.cell(cells[0])} is ${say.height(say.top)}`;
  const text = `${name} sees only the building in front. Nothing can hide ${top}, so that is the one: ${result}.`;
  return placing({ idea, text, brief: `${name} sees only ${top}, so ${result}.` }, say, struck);
}

export function clueAll({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const name = capitalized(say.clue(clue));
  const reading = say.reading(cells.map((_, at) => at + 1));
  const wording = {
    idea: 'This clue sees every building, so none may hide another.',
    text: `${name} sees every building, so each is taller than the one before. From ${say.cell(cells[0])} on, they read ${reading}.`,
    brief: `${name} sees every building, so from ${say.cell(cells[0])} they rise: ${reading}.`,
  };
  return placing(wording, say, struck);
}

export function twoFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `What would the clue see with ${say.the(say.top)} in front?`,
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} in front would hide all the others, so ${say.losses(struck)}.`,
  };
}

export function twoAfterOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const result = `${say.cell(cells[1])} is ${say.height(say.top)}`;
  const wording = {
    idea: `${capitalized(say.the(1))} in front hides nothing, so the building behind it is seen too.`,
    text: `${say.demand(clue)} It sees ${say.the(1)} in front and whatever stands next, which must therefore hide all the rest: ${result}.`,
    brief: `${capitalized(say.clue(clue))} sees ${say.the(1)}, so the next building must be the last that it sees: ${result}.`,
  };
  return placing(wording, say, struck);
}

export function twoSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return {
    idea: `What would the clue see with ${next} in the second lot?`,
    text: `${say.demand(clue)} With ${next} second, it would see one if ${top} stood in front, and otherwise three: the front building, ${next} and ${top}. So ${say.losses(struck)}.`,
  };
}

export function twoRunnerUp({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  const places = say.cells(cellsIn(struck), 'or');
  return {
    idea: `Under a 2, ${next} is first or stands behind ${top}.`,
    text: `${say.demand(clue)} As ${top} cannot stand before ${places}, ${say.a(say.top - 1)} there would be seen as well as the front building and ${top}. So ${say.losses(struck)}.`,
  };
}

export function threeFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: 'To see three, the front building needs two taller ones behind it.',
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} in front would hide all the others, and ${say.a(say.top - 1)} all but ${say.the(say.top)}, so ${say.losses(struck)}.`,
  };
}

export function threeSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `To see three, two buildings must stand in front of ${say.the(say.top)}.`,
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} in the second lot would hide everything behind it and leave two at most, so ${say.losses(struck)}.`,
  };
}

export function twoFarEnd({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  const result = `${say.cell(cells[0])} is ${say.height(say.top - 1)}`;
  const wording = {
    idea: `With ${top} at the far end, the front building must hide everything in between.`,
    text: `${say.demand(clue)} They are the front one and ${top} at the far end. Nothing in between could hide ${next}, so it stands in front: ${result}.`,
    brief: `${capitalized(say.clue(clue))} has ${top} at the far end, so its front building must hide all the others: ${result}.`,
  };
  return placing(wording, say, struck);
}

export function oneHiddenTallest({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const top = say.the(say.top);
  return {
    idea: `Only one building is hidden from this clue, and ${top} hides all behind it.`,
    text: `${say.demand(clue)} Only one is hidden, so at most one stands behind ${top}. That puts ${top} in ${say.cells(cells.slice(-2), 'or')}, so ${say.losses(struck)}.`,
  };
}

export function oneHiddenFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const second = say.top > 4 ? `, and so would ${say.a(say.top - 1)} or taller in the second lot` : '';
  return {
    idea: 'Only one building is hidden from this clue, so the front ones must be low.',
    text: `${say.demand(clue)} Only one is hidden. ${capitalized(say.a(3))} or taller in front would hide at least two${second}. So ${say.losses(struck)}.`,
  };
}

export function facingClues(
  { clue, cells, far }: StripFacts & { far: Clue },
  say: Phrases,
  struck: Struck[],
): Wording {
  const [top, line] = [say.the(say.top), lineOf(clue)];
  const result = `${say.cell(cells[clue.value - 1])} is ${say.height(say.top)}`;
  const wording = {
    idea: `Each clue needs room in front of ${top}, and these two use up the whole ${line.kind}.`,
    text: `${capitalized(say.clue(clue))} needs ${several(clue.value - 1, 'building')} in front of ${top}, and the ${far.value} ${far.side === 'right' ? 'on the right' : 'below'} needs ${inWords(far.value - 1)} on the other side of it. That fills the ${line.kind}, so ${result}.`,
    brief: `The ${clue.value} and ${far.value} of ${say.house(line)} put ${top} in ${say.cell(cells[clue.value - 1])}.`,
    lesson: facingLesson(say),
  };
  return placing(wording, say, struck);
}

export function distanceBound(facts: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const limits = struck.map((lost) => {
    const { cell, values } = lost;
    const { near, taller } = fullestView(facts, lost, say.top);
    const names = [...near.map((each) => say.cell(each)), ...taller.map((each) => say.the(each))];
    return `With ${say.atLeast(values)} in ${say.cell(cell)} it would see at most ${inWords(names.length)} (${listInWords(names)}).`;
  });
  return {
    idea: 'A building near the clue must leave enough taller ones to be seen behind it.',
    text: byCases(say.demand(facts.clue), limits, `So ${say.losses(struck)}.`),
  };
}
