import type { JSX } from 'preact';
import { describeRulesBriefly } from '../../model/describe.ts';
import { isTechniqueId, techniqueOf } from '../../model/techniques.ts';
import { mediaSignal } from '../theme/theme.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { openDialog } from './state/dialog.ts';
import { game } from './state/session.ts';
import { style } from './state/settings.ts';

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
      {technique && isTechniqueId(technique) && (
        <Notice>
          Practice: <strong>{techniqueOf(technique).title}</strong>. The steps before it have been made for
          you.
        </Notice>
      )}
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
