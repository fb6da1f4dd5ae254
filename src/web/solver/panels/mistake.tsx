import type { JSX } from 'preact';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import type { Hint } from '../../../model/step.ts';
import { CellNames } from '../../board/cell-names.tsx';
import { local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { withoutAnswer } from '../state/draft.ts';
import { type ToolProps, useView } from '../view.ts';

type Props = Pick<ToolProps, 'bench'> & { mistake: Extract<Hint, { status: 'mistake' }> };

export function Mistake({ bench, mistake }: Props): JSX.Element {
  const { cells, text } = mistake;
  const { entries } = bench.contents.value;
  const answers = cells.filter(({ row, col }) => entries[row][col]).length;

  useView(bench, () => ({ highlights: { errors: cells } }), [mistake]);
  return (
    <Notice tone="bad">
      <p>
        <CellNames text={text} />
      </p>
      <Button small icon="erase" onClick={() => bench.change(cells.reduce(withoutAnswer, bench.draft.value))}>
        {local(findingsWords).answers.erase(answers, answers < cells.length)}
      </Button>
    </Notice>
  );
}
