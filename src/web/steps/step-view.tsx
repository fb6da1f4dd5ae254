import './steps.css';
import type { JSX } from 'preact';
import { shellWords } from '../../language/areas/app/shell.ts';
import { stepsWords } from '../../language/areas/app/steps.ts';
import type { Step } from '../../model/step.ts';
import { techniqueTitle } from '../../model/techniques.ts';
import { CellNames } from '../board/cell-names.tsx';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';

/** The step's code and the name of its technique. */
export function StepTitle({ step }: { step: Step }): JSX.Element {
  return (
    <p class="step-title">
      <span class="step-code">{step.code}</span> {techniqueTitle(step.technique, language.value)}{' '}
    </p>
  );
}

/** A step's or a frame's text, with its cases set off as a list. */
export function StepText({ text }: { text: string }): JSX.Element {
  return (
    <div class="step-text">
      {text.split('\n').map((line, at) => (
        <p key={at} class={line.startsWith('- ') ? 'step-case' : undefined}>
          <CellNames text={line.replace(/^- /, '')} />{' '}
        </p>
      ))}
    </div>
  );
}

interface StepperProps {
  /** What is stepped through. */
  noun: 'step' | 'link';
  at: number;
  count: number;
  onChange: (at: number) => void;
}

/** Back and forth through frames. With only one it shows nothing. */
export function Stepper({ noun, at, count, onChange }: StepperProps): JSX.Element | null {
  if (count < 2) return null;
  const towards = (to: number): object => {
    const possible = to >= 0 && to < count;
    return { 'aria-disabled': !possible, onClick: () => possible && onChange(to) };
  };
  return (
    <div class="stepper">
      <Button small icon="previous" aria-label={local(stepsWords).previous[noun]} {...towards(at - 1)} />
      <span>{local(shellWords).place(at + 1, count)}</span>
      <Button small icon="next" aria-label={local(stepsWords).next[noun]} {...towards(at + 1)} />
    </div>
  );
}
