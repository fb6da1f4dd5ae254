// What can be said of any rule's starting limits and markings, for rules that have no words of their own.
import type { Struck } from '../../../data/facts.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { MarkingCases } from '../../facts/markings.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { markingName, proseOf } from '../rule-names.ts';
import { byCases, type Phrases, several } from './phrases.ts';

export function cellLimit(
  { cell, values }: { cell: Cell; values: number[] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const allowed = values.length > 0 ? `only ${say.heights(values, 'or')}` : 'nothing';
  return {
    where: `Look at ${say.cell(cell)}.`,
    idea: 'See what the rules allow in this cell.',
    text: `The rules allow ${allowed} in ${say.cell(cell)}, so ${say.losses(struck)}.`,
  };
}

export function markingCases(facts: MarkingCases, say: Phrases, struck: Struck[]): Wording {
  const { marking, cells, candidates, fillings } = facts;
  const name = markingName(marking);
  const wording = { where: `Look at ${name}.`, idea: `See which candidates can still meet ${name}.` };
  const lesson = proseOf(marking.rule).summary;
  if (cells.length === 2 && struck.length === 1) {
    const other = cells.findIndex(({ row, col }) => row !== struck[0].cell.row || col !== struck[0].cell.col);
    const text = `As ${say.cell(cells[other])} is ${say.heights(candidates[other], 'or')}, ${name} rules out ${say.candidates(struck)}.`;
    return { ...wording, text, lesson };
  }
  if (!fillings?.length) {
    const text = `No choice of candidates meets ${name} with ${say.candidates(struck)}, so ${say.losses(struck)}.`;
    return {
      ...wording,
      text,
      brief: `${capitalized(name)} cannot be met with ${say.candidates(struck)}.`,
      lesson,
    };
  }
  const readings = fillings.map((values) => say.reading(values));
  const opening = `The candidates of ${say.cells(cells)} meet ${name} in only ${several(readings.length, 'way')}:`;
  return {
    ...wording,
    text: byCases(opening, readings.length > 1 ? readings : [`${readings[0]}.`], `So ${say.losses(struck)}.`),
    brief: `To meet ${name}, ${say.cells(cells)} can only read ${listInWords(readings, 'or')}, so ${say.losses(struck)}.`,
    lesson,
  };
}
