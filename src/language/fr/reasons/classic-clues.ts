// What one counting clue says at a glance. `cells` are those of its strip, nearest first.

import type { Struck } from '../../../data/facts.ts';
import { type Clue, PARK } from '../../../data/puzzle.ts';
import { fullestView, lineOf, type StripFacts } from '../../facts/classic-clues.ts';
import type { Wording } from '../../wording.ts';
import { de, que } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { CLUE_ONE, facingLesson } from './lessons.ts';
import { BUILDING, byCases, inWords, type Phrases, several } from './phrases.ts';

/** On notes that contradict a clue, the cell that it would decide loses everything instead. */
function placing(wording: Wording, say: Phrases, struck: Struck[]): Wording {
  const emptied = struck.find(({ left }) => left === undefined);
  if (!emptied) return wording;
  const objection = `Or ${say.cell(emptied.cell)} ne peut contenir ${que(say.anyOf(emptied.values))}.`;
  return { idea: wording.idea, text: `${wording.text} ${objection}`, namesLeftovers: true };
}

export function clueOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const idea = CLUE_ONE;
  const [name, top] = [capitalized(say.clue(clue)), say.the(say.top)];
  if (say.setting.parks > 0) {
    return {
      idea,
      text: `${name} ne voit qu’un immeuble, et rien ne peut cacher ${top}. Devant lui, il y a tout au plus ${say.the(PARK)}, donc ${say.losses(struck)}.`,
      brief: `${name} n’admet ${say.isMany(PARK) ? 'que des parcs' : 'qu’un parc'} devant ${top}, donc ${say.losses(struck)}.`,
    };
  }
  const result = say.is(cells[0], say.top);
  const text = `${name} ne voit que le premier immeuble. Comme rien ne peut cacher ${top}, c’est lui : ${result}.`;
  return placing({ idea, text, brief: `${name} ne voit que ${top}, donc ${result}.` }, say, struck);
}

export function clueAll({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const name = capitalized(say.clue(clue));
  const reading = say.reading(cells.map((_, at) => at + 1));
  const wording = {
    idea: 'Cet indice voit tous les immeubles : aucun ne doit en cacher un autre.',
    text: `${name} voit tous les immeubles, donc chacun est plus haut que le précédent. À partir de ${say.cell(cells[0])}, on lit ${reading}.`,
    brief: `${name} voit tous les immeubles, donc ils montent à partir de ${say.cell(cells[0])} : ${reading}.`,
  };
  return placing(wording, say, struck);
}

export function twoFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `Que verrait l’indice avec ${say.the(say.top)} en tête ?`,
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} en tête cacherait tous les autres, donc ${say.losses(struck)}.`,
  };
}

export function twoAfterOne({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const result = say.is(cells[1], say.top);
  const wording = {
    idea: `${capitalized(say.the(1))} en tête ne cache rien : l’immeuble suivant se voit aussi.`,
    text: `${say.demand(clue)} Il voit ${say.the(1)} en tête et l’immeuble suivant, qui doit donc cacher tous les autres : ${result}.`,
    brief: `${capitalized(say.clue(clue))} voit ${say.the(1)}, donc l’immeuble suivant est le dernier qu’il voit : ${result}.`,
  };
  return placing(wording, say, struck);
}

export function twoSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return {
    idea: `Que verrait l’indice avec ${next} dans la deuxième case ?`,
    text: `${say.demand(clue)} Avec ${next} dans la deuxième case, il en verrait un seul si ${top} était en tête, et trois sinon : le premier immeuble, ${next} et ${top}. Donc ${say.losses(struck)}.`,
  };
}

export function twoRunnerUp({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  return {
    idea: `Face à un indice 2, ${next} est en tête ou derrière ${top}.`,
    text: `${say.demand(clue)} Comme ${top} ne peut pas se trouver devant ${say.losers(struck, 'or')}, ${say.a(say.top - 1)} y serait visible, en plus du premier immeuble et ${de(top)}. Donc ${say.losses(struck)}.`,
  };
}

export function threeFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: 'Pour voir trois immeubles, il en faut deux plus hauts derrière le premier.',
    text: `${say.demand(clue)} En tête, ${say.a(say.top)} cacherait tous les autres, et ${say.a(say.top - 1)} tous sauf ${say.the(say.top)}, donc ${say.losses(struck)}.`,
  };
}

export function threeSecond({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  return {
    idea: `Pour voir trois immeubles, il en faut deux devant ${say.the(say.top)}.`,
    text: `${say.demand(clue)} ${capitalized(say.a(say.top))} dans la deuxième case cacherait tous les suivants et n’en laisserait voir que deux au plus, donc ${say.losses(struck)}.`,
  };
}

export function twoFarEnd({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const [top, next] = [say.the(say.top), say.the(say.top - 1)];
  const result = say.is(cells[0], say.top - 1);
  const wording = {
    idea: `Avec ${top} tout au fond, le premier immeuble doit cacher tout ce qui les sépare.`,
    text: `${say.demand(clue)} Ce sont le premier et ${top}, tout au fond. Entre les deux, rien ne pourrait cacher ${next}, qui est donc en tête : ${result}.`,
    brief: `${capitalized(say.clue(clue))} voit ${top} tout au fond, donc le premier immeuble doit cacher tous les autres : ${result}.`,
  };
  return placing(wording, say, struck);
}

export function oneHiddenTallest({ clue, cells }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const top = say.the(say.top);
  return {
    idea: `Un seul immeuble échappe à cet indice, et ${top} cache tous ceux qui le suivent.`,
    text: `${say.demand(clue)} Un seul est caché : il y en a donc au plus un derrière ${top}. Cela place ${top} en ${say.cells(cells.slice(-2), 'or')}, donc ${say.losses(struck)}.`,
  };
}

export function oneHiddenFront({ clue }: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const second = say.top > 4 ? `, tout comme ${say.a(say.top - 1)} ou plus dans la deuxième case` : '';
  return {
    idea: 'Un seul immeuble échappe à cet indice : les premiers doivent être bas.',
    text: `${say.demand(clue)} Un seul est caché. En tête, ${say.a(3)} ou plus en cacherait au moins deux${second}. Donc ${say.losses(struck)}.`,
  };
}

export function facingClues(
  { clue, cells, far }: StripFacts & { far: Clue },
  say: Phrases,
  struck: Struck[],
): Wording {
  const [top, line, cell] = [say.the(say.top), lineOf(clue), cells[clue.value - 1]];
  const { word } = houseNoun(line.kind);
  const near = clue.value > 1 ? `exige ${several(clue.value - 1, BUILDING)}` : 'n’exige aucun immeuble';
  const beyond = far.value > 1 ? `en exige ${inWords(far.value - 1)}` : 'n’en exige aucun';
  const wording = {
    idea: `Chaque indice a besoin de place devant ${top}, et à eux deux ils prennent toute la ${word}.`,
    text: `${capitalized(say.clue(clue))} ${near} devant ${top}, et ${say.clueAtSide(far)} ${beyond} de l’autre côté. Cela remplit la ${word}, donc ${say.is(cell, say.top)}.`,
    brief: `Les indices ${clue.value} et ${far.value} ${de(say.house(line))} placent ${top} en ${say.cell(cell)}.`,
    lesson: facingLesson(say),
  };
  return placing(wording, say, struck);
}

export function distanceBound(facts: StripFacts, say: Phrases, struck: Struck[]): Wording {
  const limits = struck.map((lost) => {
    const { cell, values } = lost;
    const { near, taller } = fullestView(facts, lost, say.top);
    const names = [...near.map((each) => say.cell(each)), ...taller.map((each) => say.the(each))];
    return `Avec ${say.atLeast(values)} en ${say.cell(cell)}, il en verrait au plus ${inWords(names.length)} (${listInWords(names)}).`;
  });
  return {
    idea: 'Un immeuble proche de l’indice doit laisser voir assez d’immeubles plus hauts derrière lui.',
    text: byCases(say.demand(facts.clue), limits, `Donc ${say.losses(struck)}.`),
  };
}
