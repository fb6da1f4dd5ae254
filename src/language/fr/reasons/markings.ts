// What can be said of any rule's starting limits and markings, for rules that have no words of their own.
import type { Struck } from '../../../data/facts.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { MarkingCases } from '../../facts/markings.ts';
import type { Wording } from '../../wording.ts';
import { de, que } from '../grammar.ts';
import { listInWords } from '../names.ts';
import { markingName, proseOf } from '../rule-names.ts';
import { byCases, only, type Phrases, WAY } from './phrases.ts';

export function cellLimit(
  { cell, values }: { cell: Cell; values: number[] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const allowed = values.length > 0 ? que(say.heights(values, 'or')) : 'rien';
  return {
    where: `Regardez ${say.cell(cell)}.`,
    idea: 'Voyez ce que les règles permettent dans cette case.',
    text: `Les règles ne permettent ${allowed} en ${say.cell(cell)}, donc ${say.losses(struck)}.`,
  };
}

export function markingCases(facts: MarkingCases, say: Phrases, struck: Struck[]): Wording {
  const { marking, cells, candidates, fillings } = facts;
  const name = markingName(marking);
  const wording = {
    where: `Regardez ${name}.`,
    idea: `Cherchez les candidats qui permettent encore de respecter ${name}.`,
    lesson: proseOf(marking.rule).summary,
  };
  if (cells.length === 2 && struck.length === 1) {
    const other = cells.findIndex(({ row, col }) => row !== struck[0].cell.row || col !== struck[0].cell.col);
    return {
      ...wording,
      text: `Comme ${say.is(cells[other], ...candidates[other])}, ${name} exclut ${say.candidates(struck)}.`,
    };
  }
  if (!fillings?.length) {
    const tried = say.trials(struck);
    return {
      ...wording,
      text: `Avec ${tried}, aucun choix de candidats ne respecte ${name}, donc ${say.losses(struck)}.`,
      brief: `On ne peut pas respecter ${name} avec ${tried}.`,
    };
  }
  const readings = fillings.map((values) => say.reading(values));
  const opening = `Les candidats de ${say.cells(cells)} ne respectent ${name} que ${de(only(readings.length, WAY))} :`;
  return {
    ...wording,
    text: byCases(
      opening,
      readings.length > 1 ? readings : [`${readings[0]}.`],
      `Donc ${say.losses(struck)}.`,
    ),
    brief: `Pour respecter ${name}, il faut lire ${listInWords(readings, 'or')} en ${say.cells(cells)}, donc ${say.losses(struck)}.`,
  };
}
