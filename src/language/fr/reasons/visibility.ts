// Arguments about what a counting clue can still see. A cell's name that stands for its building is masculine.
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
import { BUILDING, inWords, joinClauses, type Phrases, several } from './phrases.ts';

function whyUnseen(say: Phrases, { parks, low, tallest }: Unseen): string[] {
  const clauses: string[] = [];
  if (parks.length > 0)
    clauses.push(`${say.cells(parks)} ${parks.length > 1 ? 'sont des parcs' : 'est un parc'}`);
  if (low.length > 0)
    clauses.push(`${say.cells(low)} ${low.length > 1 ? 'sont trop bas' : 'est trop bas'} pour dépasser`);
  if (tallest) {
    const cell = say.cell(tallest.cell);
    const place = tallest.isPlaced ? `en ${cell}` : `est au plus loin en ${cell} et`;
    clauses.push(`${say.the(say.top)} ${place} cache tout ce qui le suit`);
  }
  return clauses;
}

/** A walkthrough has recalled where the tallest can be. */
function briefly(say: Phrases, unseen: Unseen): string[] {
  return whyUnseen(say, { ...unseen, tallest: undefined });
}

const aside = (clauses: readonly string[]): string =>
  clauses.length > 0 ? ` (${joinClauses(clauses)})` : '';

export function staircase(facts: Staircase, say: Phrases, struck: Struck[]): Wording {
  const { clue, stairs, unseen, cornered } = facts;
  const why = whyUnseen(say, unseen);
  const reasons = briefly(say, unseen);
  const isRun = reasons.length === 0 && stairs.length > 1 && unseen.tallest?.isPlaced !== false;
  const lots = isRun
    ? `doit voir les ${inWords(stairs.length)} immeubles jusqu’à ${say.cell(stairs[stairs.length - 1])}`
    : `ne peut plus voir que ${say.cells(stairs)}${aside(reasons)}`;
  const held = struck.map(({ cell, kept }) => say.is(cell, ...kept));
  const isNarrow = keepsFew(struck);
  const rise =
    stairs.length > 1
      ? 'Chacune de ces cases porte donc un immeuble plus haut que tous les précédents'
      : 'Cet immeuble est donc visible';
  const limits = cornered
    .map((mark) => `, et ${say.the(mark.value)} n’a pas de place derrière ${say.cell(mark)}`)
    .join('');
  return {
    idea: 'Comptez les cases que l’indice peut encore voir. S’il les lui faut toutes, leurs immeubles montent en escalier.',
    text: `${say.demand(clue)} Il ne peut voir que ${say.cells(stairs)}${why.length > 0 ? ` : ${joinClauses(why)}` : ''}. ${rise}${limits}, si bien que ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} ${lots}, donc ${stairs.length > 1 ? `${isRun ? 'ils' : 'ces immeubles'} montent en escalier` : 'cet immeuble est visible'}${limits} : ${isNarrow ? joinClauses(held) : say.losses(struck)}.`,
    briefNamesLeftovers: isNarrow,
  };
}

function fullOpenings({ clue, seen }: FullView, say: Phrases): { long: string; short: string } {
  return {
    long: `${say.demand(clue)} Il voit forcément ${say.buildings(seen)} : aucun autre ne doit dépasser.`,
    short: `${capitalized(say.clue(clue))} voit forcément ${say.buildings(seen)}`,
  };
}

const FULL_VIEW =
  'Comptez les immeubles visibles à coup sûr. Si le compte y est, tous les autres doivent être cachés.';

export function tallScreen(facts: Screen, say: Phrases, struck: Struck[]): Wording {
  const { screen, hidden, least, peak } = facts;
  const { long, short } = fullOpenings(facts, say);
  const task = `${say.cell(screen)} doit cacher ${say.cells(hidden)}`;
  const height = `, ${hidden.length > 1 ? 'dont le plus haut' : 'qui'} vaut au moins ${say.height(least)}`;
  const briefTask = task + (least > hidden.length ? height : '');
  return {
    idea: FULL_VIEW,
    text: `${long} Ainsi, ${task}${height}. Donc ${say.losses(struck)}.`,
    brief: `${short}, donc ${peak ? `${say.cell(screen)} doit cacher ${say.the(least)} en ${say.cell(peak)}` : briefTask} : ${say.losses(struck)}.`,
  };
}

export function lowBehind(facts: LowBehind, say: Phrases, struck: Struck[]): Wording {
  const { screen, most, mayBeTallest } = facts;
  const { long, short } = fullOpenings(facts, say);
  const tooTall = valuesIn(struck);
  const [name, isOpen] = [say.cell(screen.cell), screen.value === undefined];
  const atMost = most < say.top ? `, qui vaut au plus ${say.height(most)}` : '';
  const bound = atMost && tooTall.includes(most) ? ', qui serait plus bas' : atMost;
  const limit = isOpen ? name + bound : `${say.the(most)} en ${name}`;
  const cap = isOpen ? name + atMost : say.the(most);
  const isAlike = struck.length > 1 && struck.every(({ values }) => values.length === tooTall.length);
  const must = struck.length > 1 ? 'doivent' : 'doit';
  return {
    idea: FULL_VIEW,
    text: `${long} Or ${say.anyOf(tooTall)} en ${say.losers(struck, 'or')} dépasserait ${limit}. Donc ${say.losses(struck)}.`,
    brief: `${short}, donc ${say.losers(struck)} ${must} être ${mayBeTallest ? `soit ${say.the(say.top)}, soit ` : ''}plus bas que ${cap} : ${isAlike ? `ils ${say.areNot(tooTall)}` : say.losses(struck)}.`,
  };
}

const BEHIND_TALLEST =
  'Quand un indice a son compte, un immeuble que rien d’autre ne peut cacher doit se trouver derrière le plus haut.';

export function roomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [tall, top] = [say.theEach(facts.tall), say.the(say.top)];
  const [them, must] = facts.tall.length > 1 ? ['les', 'doivent'] : ['le', 'doit'];
  return {
    idea: BEHIND_TALLEST,
    text: `${long} Comme ${say.cell(facts.screen)} est plus bas que ${tall}, seul ${top} peut ${them} cacher. Or la place manque pour ${them} loger derrière ${say.losers(struck, 'or')}, donc ${say.losses(struck)}.`,
    brief: `${short}, donc ${tall} ${must} se trouver derrière ${top}. Cela exclut ${top} de ${say.losers(struck)}.`,
  };
}

export function noRoomBehind(facts: BehindTallest, say: Phrases, struck: Struck[]): Wording {
  const { long, short } = fullOpenings(facts, say);
  const [value] = facts.tall;
  const reason = `${say.the(value)} ne peut pas se trouver derrière ${say.the(say.top)}`;
  const result = `${say.cell(facts.screen)} vaut au moins ${say.height(value)}`;
  return {
    idea: BEHIND_TALLEST,
    text: `${long} Or ${reason}, donc ${result}, pour être cet immeuble ou pour le cacher : ${say.losses(struck)}.`,
    brief: `${short}, et ${reason}, donc ${value === say.top - 1 ? `${say.the(value)} est en ${say.cell(facts.screen)}` : result}.`,
  };
}

export function hiddenHeights(facts: HiddenHeights, say: Phrases, struck: Struck[]): Wording {
  const { clue, seen, unseen, absent, covered } = facts;
  const [{ cell, values }] = struck;
  const why = whyUnseen(say, unseen);
  if (absent.length > 0)
    why.push(
      `${say.theEach(absent)} ne ${absent.length > 1 ? 'peuvent' : 'peut'} pas se trouver derrière ${say.cell(cell)}`,
    );
  if (covered.length > 0)
    why.push(`${say.theEach(covered)} ${covered.length > 1 ? 'seraient cachés' : 'serait caché'} plus loin`);
  const view = `(${say.buildings(seen)})${why.length > 0 ? `, car ${joinClauses(why)}` : ''}`;
  return {
    idea: `Certains immeubles ne peuvent plus être vus : ceux qui sont près de l’indice doivent être d’autant plus bas.`,
    text: `${say.demand(clue)} Avec ${say.atLeast(values)} en ${say.cell(cell)}, il en verrait au plus ${inWords(seen.length)} ${view}. Donc ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} exclut ${say.candidates(struck)} : sinon, il verrait au plus ${several(seen.length, BUILDING)} ${view}.`,
  };
}

export function inOrder({ clue, front, unseen, heights }: InOrder, say: Phrases, struck: Struck[]): Wording {
  const behind = `${say.buildings(front)}${aside(briefly(say, unseen))}`;
  const order = say.theEach(heights);
  return {
    idea: 'Comptez les hauteurs que l’indice peut encore voir. S’il les lui faut toutes, elles se suivent dans l’ordre croissant.',
    text: `${say.demand(clue)} Derrière ${behind}, il ne peut voir que ${order}. Comme il doit tous les voir, ils se suivent dans cet ordre. Donc ${say.losses(struck)}.`,
    brief: `${capitalized(say.clue(clue))} doit voir ${order}, dans cet ordre, derrière ${behind}, donc ${say.losses(struck)}.`,
  };
}
