import type { JSX } from 'preact';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { Board } from '../../board/board.tsx';
import { CellNames } from '../../board/cell-names.tsx';
import { local } from '../../language.ts';
import { CellLegend } from '../../steps/cell-legend.tsx';
import { IllustratedText } from '../../steps/illustrated-text.tsx';
import { Stepper, StepTitle } from '../../steps/step-view.tsx';
import { Button } from '../../ui/button.tsx';
import { adjustHint, advice, followAdvice } from '../state/coach.ts';
import { closing } from '../state/dialog.ts';
import { position } from '../state/session.ts';

function codeInWords(code: string): string | undefined {
  const [, rule, direction] = /^(\d+)([RLDU])$/.exec(code) ?? [];
  return rule && local(dialogsWords).why.code(Number(rule), direction as 'R' | 'L' | 'D' | 'U');
}

/** All three depths of the hint, beside a picture of it. */
export function Why(): JSX.Element {
  const words = local(dialogsWords).why;
  if (advice.value?.kind !== 'hint') return <p>{words.stale}</p>;
  const { frames, at } = advice.value;
  const { step, text, candidates, highlights } = frames[at];
  const { puzzle, grid } = position.value;
  return (
    <div class="why" style={{ '--size': puzzle.size }}>
      <div inert aria-hidden="true">
        <Board puzzle={puzzle} entries={grid} candidates={candidates} highlights={highlights} coordinates />
      </div>
      <div class="stack">
        <div>
          <StepTitle step={step} />
          <small class="muted">{codeInWords(step.code)}</small>
        </div>
        <div>
          <h3 class="eyebrow">{words.where}</h3>
          <p>
            <CellNames text={step.where} />
          </p>
        </div>
        <div>
          <h3 class="eyebrow">{words.idea}</h3>
          <p>
            <CellNames text={step.idea} />
          </p>
        </div>
        <div aria-live="polite">
          <h3 class="eyebrow">{words.proof}</h3>
          <IllustratedText puzzle={puzzle} text={text} cases={highlights.cases} />
        </div>
        <div class="row">
          <Button small kind="primary" onClick={closing(followAdvice)}>
            {local(shellWords).apply}
          </Button>
          <Stepper
            noun="step"
            at={at}
            count={frames.length}
            onChange={(to) => adjustHint({ at: to, depth: 'proof' })}
          />
        </div>
        <CellLegend text={text} />
      </div>
    </div>
  );
}
