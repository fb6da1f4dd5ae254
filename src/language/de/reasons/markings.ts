// What can be said of any rule's starting limits and markings, for rules that have no words of their own.
import type { Struck } from '../../../data/facts.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { MarkingCases } from '../../facts/markings.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { markingName, proseOf } from '../rule-names.ts';
import { byCases, subordinate } from './clauses.ts';
import { type Phrases, several } from './phrases.ts';

export function cellLimit(
  { cell, values }: { cell: Cell; values: number[] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const allowed = values.length > 0 ? `nur ${say.heights(values, 'oder', 'acc')}` : 'nichts';
  return {
    where: `Schau auf ${say.cell(cell)}.`,
    idea: 'Prüfe, was die Regeln in diesem Feld erlauben.',
    text: `Die Regeln erlauben in ${say.cell(cell)} ${allowed}, also ${say.losses(struck)}.`,
  };
}

export function markingCases(facts: MarkingCases, say: Phrases, struck: Struck[]): Wording {
  const { marking, cells, candidates, fillings } = facts;
  const { nom, acc } = markingName(marking);
  const wording = {
    where: `Schau auf ${acc}.`,
    idea: `Prüfe, welche Kandidaten ${acc} noch erfüllen können.`,
    lesson: proseOf(marking.rule).summary,
  };
  if (cells.length === 2 && struck.length === 1) {
    const other = cells.findIndex(({ row, col }) => row !== struck[0].cell.row || col !== struck[0].cell.col);
    const text = `Da ${subordinate(say.is(cells[other], ...candidates[other]))}, verbietet ${nom} ${say.candidates(struck)}.`;
    return { ...wording, text };
  }
  if (!fillings?.length) {
    const brief = `${capitalized(nom)} lässt ${say.candidates(struck)} nicht zu.`;
    return { ...wording, text: `${brief} Keine Wahl der übrigen Kandidaten passt dazu.`, brief };
  }
  const readings = fillings.map((values) => say.reading(values));
  const opening = `Die Kandidaten von ${say.cells(cells)} erfüllen ${acc} nur auf ${several(readings.length, 'eine Art', 'Arten')}:`;
  return {
    ...wording,
    text: byCases(
      opening,
      readings.length > 1 ? readings : [`${readings[0]}.`],
      `Also ${say.losses(struck)}.`,
    ),
    brief: `${capitalized(nom)} erlaubt in ${say.cells(cells)} nur die Folge ${listInWords(readings, 'oder')}, also ${say.losses(struck)}.`,
  };
}
