// The sentences around reasons: where to look, what is left, routine crossing out, and mistakes.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { Clue, Mark } from '../../../data/puzzle.ts';
import type { CrossingOut, Mistakes } from '../../facts/steps.ts';
import { indefinite } from '../grammar.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import type { Phrases } from './phrases.ts';

export function whereToLook(
  { house, clues }: { house?: House; clues: readonly Clue[] },
  say: Phrases,
): string {
  if (!house) return 'Schau auf das ganze Gitter.';
  if (clues.length === 1) return `Schau auf ${say.clue(clues[0])}.`;
  return `Schau auf ${say.house(house)}${clues.length > 1 ? ' und ihre beiden Randzahlen' : ''}.`;
}

/** "für Z1S1 nur die 5 und für Z1S2 nur die 3". */
function onlyLeft(marks: readonly Mark[], say: Phrases): string {
  return listInWords(marks.map((mark) => `für ${say.cell(mark)} nur ${say.theOne(mark.value)}`));
}

export function withLeftovers(text: string, struck: readonly Struck[], say: Phrases): string {
  const marks = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
  return marks.length > 0 ? `${text} So bleibt ${onlyLeft(marks, say)}.` : text;
}

export function lineNotes(
  { house, candidates }: { house: House; candidates: number[][] },
  say: Phrases,
): string {
  const notes = candidates.map((values) => values.map((value) => say.symbol(value)).join('/'));
  return `Kandidaten ${say.in(house)}: ${notes.join(', ')}.`;
}

/** Longer lists of the cells that are crossed out from go unnamed. */
const MAX_SOURCES_NAMED = 4;

function whatToCrossOut({ sources, kinds, rareKinds }: CrossingOut, say: Phrases): string {
  if (sources.length === 0)
    return 'Streiche in jedem Feld von Zeile 1 die Höhen, die schon in seiner Spalte stehen.';
  if (say.setting.parks > 1) {
    const any = [...kinds, ...rareKinds].map((kind) => indefinite(houseNoun(kind)));
    return `Hat ${listInWords(any, 'oder')} schon eine Höhe oder alle Parks, streiche das dort aus den übrigen Feldern.`;
  }
  const houses = listInWords([
    ...kinds.map((kind) => houseNoun(kind).one),
    ...rareKinds.map((kind) => `gegebenenfalls ${houseNoun(kind).one}`),
  ]);
  if (sources.length > MAX_SOURCES_NAMED)
    return `Streiche, was schon feststeht, jeweils aus dem Rest von ${houses}.`;
  const named = listInWords(sources.map((mark) => `${say.the(mark.value, 'acc')} von ${say.cell(mark)}`));
  return `Streiche ${named}${sources.length > 1 ? ' jeweils' : ''} aus dem Rest von ${houses}.`;
}

export function crossingOut(facts: CrossingOut, say: Phrases): string {
  const { left, leftInTurn } = facts;
  const sentences = [whatToCrossOut(facts, say)];
  if (left.length > 0) sentences.push(`So bleibt ${onlyLeft(left, say)}.`);
  if (leftInTurn) {
    const more = leftInTurn.length > 0 ? `; dann bleibt ${onlyLeft(leftInTurn, say)}` : '';
    sentences.push(`Mach es mit jedem neuen Eintrag genauso${more}.`);
  }
  return sentences.join(' ');
}

export function mistakes({ wrong, violation, lacking }: Mistakes, say: Phrases): string {
  const [answers, are] = wrong.length > 1 ? ['Die Einträge', 'sind'] : ['Der Eintrag', 'ist'];
  const sentences = [
    wrong.length > 0 && `${answers} in ${say.cells(wrong)} ${are} falsch.`,
    violation,
    lacking.length > 0 && `In den Notizen von ${say.cells(lacking)} fehlt der richtige Kandidat.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
