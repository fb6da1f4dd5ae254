// What can be said of any rule's starting limits and markings, for rules that have no words of their own.
import type { Struck } from '../../../data/facts.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { MarkingCases } from '../../facts/markings.ts';
import type { Wording } from '../../wording.ts';
import { listInWords } from '../names.ts';
import { markingName, proseOf } from '../rule-names.ts';
import { byReadings } from './cases.ts';
import { lookAt, type Phrases } from './phrases.ts';

export function cellLimit(
  { cell, values }: { cell: Cell; values: number[] },
  say: Phrases,
  struck: Struck[],
): Wording {
  const allowed = values.length > 0 ? `${say.heights(values)}しか` : '何も';
  return {
    where: lookAt(say.cell(cell)),
    idea: 'ルール上、このマスに何を入れられるか考えましょう。',
    text: `ルール上、${say.cell(cell)}には${allowed}入れられません。よって、${say.losses(struck)}。`,
  };
}

export function markingCases(facts: MarkingCases, say: Phrases, struck: Struck[]): Wording {
  const { marking, cells, candidates, fillings } = facts;
  const name = markingName(marking);
  const wording = {
    where: lookAt(name),
    idea: `${name}を満たせる候補はどれか、調べましょう。`,
    lesson: proseOf(marking.rule).summary,
  };
  if (cells.length === 2 && struck.length === 1) {
    const other = cells.findIndex(({ row, col }) => row !== struck[0].cell.row || col !== struck[0].cell.col);
    const held = say.holds({ cell: cells[other], values: candidates[other] });
    return { ...wording, text: `${held}なので、${name}により、${say.losses(struck)}。` };
  }
  if (!fillings?.length) {
    const failing = `${say.candidates(struck)}では、ほかの候補をどう選んでも${name}を満たせません。`;
    return { ...wording, text: `${failing}よって、${say.losses(struck)}。`, brief: failing };
  }
  const readings = fillings.map((values) => say.reading(values));
  const subject = `${name}を満たす${say.cells(cells)}の入れ方は、`;
  return {
    ...wording,
    text: byReadings(subject, readings, `よって、${say.losses(struck)}。`),
    brief: `${subject}${listInWords(readings)}だけなので、${say.losses(struck)}。`,
  };
}
