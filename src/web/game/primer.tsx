import type { JSX } from 'preact';
import { gameWords } from '../../language/areas/app/game.ts';
import { describeRulesBriefly } from '../../model/describe.ts';
import { language, local } from '../language.ts';
import { mediaSignal } from '../theme/theme.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { openDialog } from './state/dialog.ts';
import { game } from './state/session.ts';
import { style } from './state/settings.ts';

const PracticeNotice = lazy(async () => (await import('./practice-notice.tsx')).PracticeNotice);
const isTouch = mediaSignal('(pointer: coarse)');

function Gestures(): JSX.Element {
  const { keypad, finger, mouse } = local(gameWords).primer;
  if (!style.value.classic) return <p class="muted">{keypad}</p>;
  return (
    <dl class="primer muted">
      {(isTouch.value ? finger : mouse).flatMap(({ gesture, effect }) => [
        <dt key={gesture}>{gesture}</dt>,
        <dd key={effect}>{effect}</dd>,
      ])}
    </dl>
  );
}

/** What the coach shows while it has nothing to say. */
export function Primer(): JSX.Element {
  const { puzzle, technique } = game.value;
  return (
    <>
      {technique && <PracticeNotice technique={technique} />}
      <p>{describeRulesBriefly(puzzle, language.value)}</p>
      <Gestures />
      <div class="row">
        <Button small icon="book" onClick={() => openDialog('lesson')}>
          {local(gameWords).primer.lesson}
        </Button>
        <Button small icon="sliders" onClick={() => openDialog('chooser')}>
          {local(gameWords).primer.chooser}
        </Button>
      </div>
    </>
  );
}
