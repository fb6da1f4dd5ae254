import './toolbar.css';
import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameWords } from '../../language/areas/app/game.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { describeKind } from '../../model/describe.ts';
import { clockText } from '../../play/results.ts';
import { language, local } from '../language.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { focusBoard } from './focus.ts';
import { advice, hintFrame, pressCheck, pressHint, pressSolution } from './state/coach.ts';
import { cityShown, explainHint, openDialog, toggleCity } from './state/dialog.ts';
import { togglePause } from './state/input.ts';
import { deal, openTypedNumber } from './state/opening.ts';
import { game, gameId, outcome, paused, seconds } from './state/session.ts';
import { settings } from './state/settings.ts';
import { loadResult } from './state/shelf.ts';

const CLOCK_STEP = 5;
/** About as many letters as two lines hold between the number and the clock on a phone. */
const ROOMY_LENGTH = 32;

/** A Japanese character is as wide as two letters. */
const widthOf = (text: string): number => text.replace(/[\u3000-\uffef]/g, '..').length;

function Action(props: ButtonProps): JSX.Element {
  return <Button kind="quiet" {...props} class={classes('action', props.class)} />;
}

function NumberBox(): JSX.Element {
  const words = local(gameWords).toolbar;
  const number = String(game.value.number ?? '');
  const draft = useSignal(number);
  useLayoutEffect(() => {
    draft.value = number;
  }, [gameId.value]);
  return (
    <form
      class="fact number-box"
      onSubmit={async (event) => {
        event.preventDefault();
        const before = gameId.value;
        await openTypedNumber(draft.value);
        // This also puts a phone's keyboard away.
        if (gameId.value !== before) requestAnimationFrame(focusBoard);
      }}
    >
      <span aria-hidden="true">{words.numberSign}</span>
      <input
        class="input"
        aria-label={words.number}
        title={words.numberTip}
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
        placeholder="–"
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onBlur={() => {
          draft.value = number;
        }}
        onFocus={(event) => event.currentTarget.select()}
      />
    </form>
  );
}

function Difficulty(): JSX.Element {
  const { puzzle, level, score } = game.value;
  const doneBefore = outcome.value === 'solved' ? undefined : loadResult(gameId.value);
  const kind = describeKind(puzzle, language.value);
  const standing = local(gameWords).toolbar.standing({
    level,
    score,
    time: doneBefore && clockText(doneBefore.seconds),
  });
  return (
    <p class={classes('difficulty', widthOf(kind + standing) > ROOMY_LENGTH && 'long')}>
      <strong>{kind} </strong>
      <span class="muted">{standing}</span>
    </p>
  );
}

/** While the wand leans, the hint's code stands in the clock's place. */
function Clock(): JSX.Element {
  const time = useComputed(() => {
    const step = outcome.value === 'solved' ? 1 : CLOCK_STEP;
    return settings.value.showClock ? clockText(Math.floor(seconds.value / step) * step) : '';
  });
  const isTold = advice.value?.kind === 'hint' && advice.value.depth !== 'where';
  const code = isTold ? hintFrame.value?.step.code : undefined;
  return (
    <div class="fact">
      <span role="timer" class={classes('clock', code && 'step-code')}>
        {code ?? time}
      </span>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label={local(gameWords).toolbar.pause}
        title={local(gameWords).toolbar.pauseTip}
        aria-pressed={paused.value}
        aria-disabled={outcome.value !== 'open'}
        onClick={togglePause}
      >
        <Icon name="pause" />
      </button>
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const words = local(gameWords).toolbar;
  const kind = advice.value?.kind;
  return (
    <div class="toolbar">
      <div class="actions">
        <Action icon="jigsaw" aria-haspopup="dialog" onClick={() => openDialog('menu')}>
          {words.menu}
        </Action>
        <Action icon="plus" data-once onClick={deal}>
          {words.newGame}
        </Action>
        <Action
          icon="wand"
          class={kind === 'hint' ? 'leaning' : undefined}
          title={words.hintTip}
          onClick={pressHint}
          onMouseDown={(event) => event.button === 1 && event.preventDefault()}
          onAuxClick={(event) => event.button === 1 && explainHint()}
        >
          {local(shellWords).hint}
        </Action>
        <Action
          icon="thumb"
          class={kind === 'mistakes' ? 'thumb-down' : undefined}
          title={words.checkTip}
          onClick={pressCheck}
        >
          {words.check}
        </Action>
        <Action icon="sad" onClick={pressSolution}>
          {local(shellWords).solution}
        </Action>
        <Action icon="cube" aria-pressed={cityShown.value} onClick={toggleCity}>
          {local(shellWords).cityView}
        </Action>
      </div>
      <div class="facts">
        <NumberBox />
        <Difficulty />
        <Clock />
      </div>
    </div>
  );
}
