import './lesson.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lessonWords } from '../../../language/areas/app/lesson.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import { local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { closing } from '../state/dialog.ts';
import { openNumber } from '../state/opening.ts';
import { Arrange, FillTheLot, PickTheSeen, type TaskProps } from './tasks.tsx';

interface Page {
  name: 'seeing' | 'one' | 'all' | 'grid';
  Task: (props: TaskProps) => JSX.Element;
}

const PAGES: Page[] = [
  {
    name: 'seeing',
    Task: (props) => <PickTheSeen heights={[2, 3, 1, 4]} {...props} />,
  },
  {
    name: 'one',
    Task: (props) => <Arrange start={[2, 1, 4, 3]} clue={1} {...props} />,
  },
  {
    name: 'all',
    Task: (props) => <Arrange start={[3, 1, 2, 4]} clue={4} {...props} />,
  },
  {
    name: 'grid',
    Task: FillTheLot,
  },
];

export function Lesson(): JSX.Element {
  const [{ at, done, miss }, setState] = useState({ at: 0, done: false, miss: '' });
  const words = local(lessonWords);
  const { name, Task } = PAGES[at];
  const { ask, moral } = words.pages[name];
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
        <span class="muted">{local(shellWords).place(at + 1, PAGES.length)}</span>
        <Button key={at} kind={done ? 'primary' : 'quiet'} onClick={advance}>
          {isLast ? words.play : done ? words.next : words.skip}
        </Button>
      </div>
    </>
  );
}
