import type { JSX } from 'preact';
import { findingsWords } from '../../../language/areas/app/findings.ts';
import type { Move } from '../../../model/step.ts';
import { techniqueTitle } from '../../../model/techniques.ts';
import { language, local } from '../../language.ts';
import { type Depth, stepOfMove } from '../../steps/frames.ts';
import { IllustratedText } from '../../steps/illustrated-text.tsx';
import { StepTitle } from '../../steps/step-view.tsx';
import { type Start, viewOfMove } from '../state/walk.ts';
import { type ToolProps, useView } from '../view.ts';

interface Props extends Pick<ToolProps, 'bench'> {
  start: Start;
  moves: readonly Move[];
  at: number;
  /** Only for a hint. */
  depth?: Depth;
}

export function MoveTitle({ move: { techniques, isKey } }: { move: Move }): JSX.Element {
  return (
    <span class="step-title">
      {isKey && <span class="solver-key-move">{local(findingsWords).steps.keyMove}</span>}{' '}
      {techniqueTitle(techniques[0], language.value)}{' '}
    </span>
  );
}

/** One move of a walkthrough: shown on the board, and then told. */
export function MoveCard({ bench, start, moves, at, depth }: Props): JSX.Element {
  const move = moves[at];
  const isWhole = depth === undefined || depth === 'proof';
  useView(bench, () => viewOfMove(start, moves, at, depth), [moves, at, depth]);
  return (
    <>
      {depth ? depth !== 'where' && <StepTitle step={stepOfMove(move)} /> : <MoveTitle move={move} />}
      <IllustratedText
        puzzle={start.puzzle}
        text={isWhole ? move.text : move[depth]}
        cases={isWhole ? move.cases : []}
      />
    </>
  );
}
