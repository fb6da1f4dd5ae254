// `?puzzle=…&embed`: one puzzle with its keys and hints, and no way to any other.
import './embed.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { finishWords } from '../../language/areas/app/finish.ts';
import { gameWords } from '../../language/areas/app/game.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { describeRulesBriefly } from '../../model/describe.ts';
import { dailyNumber } from '../../play/daily.ts';
import { AdviceButtons, Words } from '../game/coach-card.tsx';
import { thenToBoard } from '../game/focus.ts';
import { GameBoard } from '../game/game-board.tsx';
import { EraseAndNotes, Keys, Tool, UndoTool } from '../game/keypad.tsx';
import { runClock } from '../game/state/clock.ts';
import { advice, pressCheck, pressHint, thinking } from '../game/state/coach.ts';
import { dialog } from '../game/state/dialog.ts';
import { onPageKey } from '../game/state/keyboard.ts';
import { openLink } from '../game/state/opening.ts';
import { playAgain } from '../game/state/reopening.ts';
import { game, isOpen, outcome } from '../game/state/session.ts';
import { changeSettings } from '../game/state/settings.ts';
import { message } from '../game/state/voice.ts';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { askedPuzzle, followHostTheme, reportSolving } from './host.ts';

const Dialogs = lazy(async () => (await import('../game/dialogs/dialogs.tsx')).Dialogs);

function Controls(): JSX.Element {
  return (
    <section class="keypad" aria-label={local(shellWords).keypad}>
      <Keys />
      <div class="tools">
        <UndoTool />
        <EraseAndNotes />
        <Tool icon="thumb" onClick={pressCheck}>
          {local(gameWords).toolbar.check}
        </Tool>
        <Tool icon="wand" onClick={pressHint}>
          {local(shellWords).hint}
        </Tool>
      </div>
    </section>
  );
}

function Coach(): JSX.Element {
  const given = advice.value;
  const isSolved = outcome.value === 'solved';
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => words.current?.scrollTo(0, 0), [given, message.value]);
  return (
    <section
      class={classes('coach', given?.kind, thinking.value && 'thinking')}
      aria-label={local(gameWords).coach.name}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <div ref={words} class="words" tabIndex={0}>
        <div role="status">
          <Words />
        </div>
        {!given && !isSolved && (
          <p class="muted">{describeRulesBriefly(game.value.puzzle, language.value)}</p>
        )}
      </div>
      <AdviceButtons />
      {isSolved && (
        <Button small onClick={thenToBoard(playAgain)}>
          {local(finishWords).again}
        </Button>
      )}
    </section>
  );
}

function Game(): JSX.Element {
  useLayoutEffect(() => {
    document.addEventListener('keydown', onPageKey);
    return () => document.removeEventListener('keydown', onPageKey);
  }, []);
  return (
    <>
      <GameBoard />
      <div class={classes('panel', advice.value && 'advising')}>
        {outcome.value === 'open' && <Controls />}
        <Coach />
      </div>
      {dialog.value && <Dialogs name={dialog.value} />}
    </>
  );
}

export function EmbedPage(): JSX.Element {
  useLayoutEffect(() => {
    followHostTheme();
    // The classic mouse buttons need teaching, and there is no room for that.
    changeSettings({ mode: 'keypad' });
    openLink(askedPuzzle ?? String(dailyNumber(new Date())));
  }, []);
  useLayoutEffect(runClock, []);
  useLayoutEffect(reportSolving, []);
  const fault = message.value?.text;
  return (
    <main class={classes('embed', isOpen.value && 'open')} style={{ '--size': game.value.puzzle.size }}>
      <h1 class="visually-hidden">{local(gameWords).heading}</h1>
      {isOpen.value ? (
        <Game />
      ) : (
        fault && <Notice tone="bad">{local(gameWords).opening.badLink(fault)}</Notice>
      )}
    </main>
  );
}
