import type { JSX } from 'preact';
import { describeRulesBriefly } from '../../model/describe.ts';
import { mediaSignal } from '../theme/theme.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { openDialog } from './state/dialog.ts';
import { game } from './state/session.ts';
import { style } from './state/settings.ts';

const PracticeNotice = lazy(async () => (await import('./practice-notice.tsx')).PracticeNotice);
const isTouch = mediaSignal('(pointer: coarse)');

const BY_MOUSE = [
  ['Click', 'deletes a candidate'],
  ['Right click', 'makes it the answer'],
  ['Middle or Shift click', 'brings it back'],
];

const BY_FINGER = [
  ['Tap', 'deletes a candidate'],
  ['Tap its place', 'brings it back'],
  ['A key', 'answers the cell last tapped'],
];

function Gestures(): JSX.Element {
  if (!style.value.classic) return <p class="muted">Choose a cell, then its height.</p>;
  return (
    <dl class="primer muted">
      {(isTouch.value ? BY_FINGER : BY_MOUSE).flatMap(([gesture, effect]) => [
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
      <p>{describeRulesBriefly(puzzle)}</p>
      <Gestures />
      <div class="row">
        <Button small icon="book" onClick={() => openDialog('lesson')}>
          Learn to play
        </Button>
        <Button small icon="sliders" onClick={() => openDialog('chooser')}>
          Size and level
        </Button>
      </div>
    </>
  );
}
