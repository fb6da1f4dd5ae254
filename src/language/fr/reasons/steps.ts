// The sentences around reasons: where to look, what is left, routine crossing out, and mistakes.

import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { Clue, Mark } from '../../../data/puzzle.ts';
import type { CrossingOut, Mistakes } from '../../facts/steps.ts';
import { de, que, un } from '../grammar.ts';
import { listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import type { Phrases } from './phrases.ts';

export function whereToLook(
  { house, clues }: { house?: House; clues: readonly Clue[] },
  say: Phrases,
): string {
  if (!house) return 'Regardez l’ensemble de la grille.';
  if (clues.length === 1) return `Regardez ${say.clue(clues[0])}.`;
  return `Regardez ${say.house(house)}${clues.length > 1 ? ' et ses deux indices' : ''}.`;
}

function eachFor(marks: readonly Mark[], say: Phrases): string {
  return listInWords(marks.map((mark) => `${say.one(mark.value)} pour ${say.cell(mark)}`));
}

export function withLeftovers(text: string, struck: readonly Struck[], say: Phrases): string {
  const marks = struck.flatMap(({ cell, left }) => (left === undefined ? [] : { ...cell, value: left }));
  return marks.length > 0 ? `${text} Il ne reste ${que(eachFor(marks, say))}.` : text;
}

export function lineNotes(
  { house, candidates }: { house: House; candidates: number[][] },
  say: Phrases,
): string {
  const notes = candidates.map((values) => values.map((value) => say.symbol(value)).join('/'));
  return `Candidats ${de(say.house(house))} : ${notes.join(', ')}.`;
}

/** Longer lists of the cells that are crossed out from go unnamed. */
const MAX_SOURCES_NAMED = 4;

function ofIts(kind: string): string {
  const { word, e } = houseNoun(kind);
  return `de ${e ? 'sa' : 'son'} ${word}`;
}

function whatToCrossOut({ sources, kinds, rareKinds }: CrossingOut, say: Phrases): string {
  if (sources.length === 0)
    return 'Dans chaque case de la ligne 1, barrez les hauteurs déjà présentes dans sa colonne.';
  if (say.setting.parks > 1) {
    const any = listInWords(
      [...kinds, ...rareKinds].map((kind) => un(houseNoun(kind))),
      'or',
    );
    return `Dès qu’${any} contient une hauteur, ou tous ses parcs, barrez ce candidat dans ses autres cases.`;
  }
  const houses = listInWords([
    ...kinds.map(ofIts),
    ...rareKinds.map((kind) => `${ofIts(kind)} éventuel${houseNoun(kind).e && 'le'}`),
  ]);
  if (sources.length > MAX_SOURCES_NAMED)
    return `Barrez la valeur de chaque case remplie dans le reste ${houses}.`;
  const named = listInWords(sources.map((mark) => `${say.the(mark.value)} de ${say.cell(mark)}`));
  return `Barrez ${named}${sources.length > 1 ? ', chacun' : ''} dans le reste ${houses}.`;
}

export function crossingOut(facts: CrossingOut, say: Phrases): string {
  const { left, leftInTurn } = facts;
  const sentences = [whatToCrossOut(facts, say)];
  if (left.length > 0) sentences.push(`Il ne reste ${que(eachFor(left, say))}.`);
  if (leftInTurn) {
    const more = leftInTurn.length > 0 ? ` : il reste alors ${eachFor(leftInTurn, say)}` : '';
    sentences.push(`Faites de même pour chaque nouvelle réponse${more}.`);
  }
  return sentences.join(' ');
}

export function mistakes({ wrong, violation, lacking }: Mistakes, say: Phrases): string {
  const sentences = [
    wrong.length === 1 && `La réponse en ${say.cells(wrong)} est fausse.`,
    wrong.length > 1 && `Les réponses en ${say.cells(wrong)} sont fausses.`,
    violation,
    lacking.length > 0 && `Le bon candidat manque dans les notes de ${say.cells(lacking)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
