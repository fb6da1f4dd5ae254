import './lesson.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { closing } from '../state/dialog.ts';
import { openNumber } from '../state/opening.ts';
import { Arrange, FillTheLot, PickTheSeen, type TaskProps } from './tasks.tsx';

interface Page {
  ask: string;
  moral: string;
  Task: (props: TaskProps) => JSX.Element;
}

const PAGES: Page[] = [
  {
    ask: 'Each number is the height of a building. You stand at the left end of this street. Pick every building that you can see.',
    moral: 'You see 3, so the clue at this end is 3. A building hides every lower one behind it.',
    Task: (props) => <PickTheSeen heights={[2, 3, 1, 4]} {...props} />,
  },
  {
    ask: 'This clue is 1. Pick two buildings to swap them, until you see only one.',
    moral: 'Next to a 1 always stands the tallest building. That is the best place to start a puzzle.',
    Task: (props) => <Arrange start={[2, 1, 4, 3]} clue={1} {...props} />,
  },
  {
    ask: 'Now swap buildings until you see all four.',
    moral: 'Only a staircase shows them all. The larger a clue, the further away the tall buildings must be.',
    Task: (props) => <Arrange start={[3, 1, 2, 4]} clue={4} {...props} />,
  },
  {
    ask: 'Every row and every column holds each height exactly once. Which height belongs in the lit cell?',
    moral:
      'Its row has 1 and 4, and its column has 3. Those are all the rules! Whenever you are stuck, ask for a hint.',
    Task: FillTheLot,
  },
];

export function Lesson(): JSX.Element {
  const [{ at, done, miss }, setState] = useState({ at: 0, done: false, miss: '' });
  const { ask, moral, Task } = PAGES[at];
  const isLast = at === PAGES.length - 1;
  const advance = isLast
    ? closing(() => openNumber(1))
    : () => setState({ at: at + 1, done: false, miss: '' });
  return (
    <>
      <p aria-live="polite">{ask}</p>
      <Task
        done={done}
        onDone={() => setState({ at, done: true, miss: '' })}
        onMiss={(why) => setState({ at, done: false, miss: why })}
      />
      <div class="lesson-verdict" aria-live="polite">
        {done ? <Notice tone="good">{moral}</Notice> : miss && <Notice>{miss}</Notice>}
      </div>
      <div class="row lesson-foot">
        <span class="muted">
          {at + 1} of {PAGES.length}
        </span>
        <Button key={at} kind={done ? 'primary' : 'quiet'} onClick={advance}>
          {isLast ? 'Play an easy puzzle' : done ? 'Continue' : 'Skip'}
        </Button>
      </div>
    </>
  );
}
