import type { JSX } from 'preact';
import type { Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import type { Case } from '../../model/step.ts';
import { Cases } from '../board/cases.tsx';
import { StepText } from './step-view.tsx';

interface Props {
  puzzle: Puzzle;
  text: string;
  cases?: readonly Case[];
}

/** A reason under its cases as towers. Where its lines only spell those out, the towers stand in their place. */
export function IllustratedText({ puzzle, text, cases = [] }: Props): JSX.Element {
  const spelled = cases
    .map(({ heights }) => `- ${heights.map((height) => symbolOf(puzzle, height)).join(' ')}`)
    .join('\n');
  const [before, after] =
    text.includes(`\n${spelled}\n`) && spelled ? text.split(`\n${spelled}\n`) : ['', text];
  return (
    <>
      {before && <StepText text={before} />}
      <Cases puzzle={puzzle} cases={cases} />
      {before && (
        <div class="visually-hidden">
          <StepText text={spelled} />
        </div>
      )}
      <StepText text={after} />
    </>
  );
}
