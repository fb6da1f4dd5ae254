import './keys.css';
import type { ComponentChildren, JSX } from 'preact';
import { editingWords } from '../../language/areas/app/editing.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';

export interface Key {
  name: string;
  face: ComponentChildren;
  press: () => void;
}

interface KeysProps {
  keys: Key[];
  onErase: () => void;
  onNext: () => void;
}

/** Keys on the screen. Pressing one leaves the focus on the board, so the real keyboard goes on working. */
export function Keys({ keys, onErase, onNext }: KeysProps): JSX.Element {
  const { keypad, erase } = local(shellWords);
  const { moveOn } = local(editingWords);
  const count = keys.length + (keys.length > 0 ? 2 : 1);
  const columns = Math.ceil(count / Math.ceil(count / (count > 16 ? 9 : 8)));
  const hasWords = keys.some(({ face }) => typeof face === 'string' && /\p{L}{2}/u.test(face));
  return (
    <fieldset
      class={classes('keys', hasWords && 'worded')}
      aria-label={keypad}
      style={{ '--keys': count, '--narrow-keys': columns }}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keys.map(({ name, face, press }) => (
        <Button key={name} aria-label={name} onClick={press}>
          {face}
        </Button>
      ))}
      <Button icon="erase" aria-label={erase} title={erase} onClick={onErase} />
      {keys.length > 0 && <Button icon="next" aria-label={moveOn} title={moveOn} onClick={onNext} />}
    </fieldset>
  );
}
