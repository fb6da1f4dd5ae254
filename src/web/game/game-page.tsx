import './game.css';
import './layout.css';
import { computed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { gameWords } from '../../language/areas/app/game.ts';
import type { ClueSlot } from '../board/places.ts';
import { local } from '../language.ts';
import { classes } from '../ui/classes.ts';
import { lazy } from '../ui/lazy.tsx';
import { Notice } from '../ui/notice.tsx';
import { CoachCard } from './coach-card.tsx';
import { GameBoard } from './game-board.tsx';
import { Keypad } from './keypad.tsx';
import { runClock } from './state/clock.ts';
import { cityShown, dialog } from './state/dialog.ts';
import { onPageKey } from './state/keyboard.ts';
import { openFromAddress, rememberInHistory } from './state/opening.ts';
import { gameId, isOpen, paused, position } from './state/session.ts';
import { message } from './state/voice.ts';
import { Toolbar } from './toolbar.tsx';

const CityView = lazy(async () => (await import('../city/city-view.tsx')).CityView);
const Dialogs = lazy(async () => (await import('./dialogs/dialogs.tsx')).Dialogs);

const size = computed(() => position.value.puzzle.size);

function City({ clue }: { clue?: ClueSlot }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone it opens below the board, out of sight.
    const top = ref.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight / 2) scrollBy({ top: top - innerHeight / 8 });
  }, []);
  const { puzzle, grid } = position.value;
  return (
    <div ref={ref} class="city-place">
      {!paused.value && <CityView key={gameId.value} puzzle={puzzle} grid={grid} clue={clue} />}
    </div>
  );
}

function Game(): JSX.Element {
  const viewpoint = useSignal<ClueSlot>();
  const lookFrom = (slot?: ClueSlot): void => {
    viewpoint.value = slot;
  };
  useLayoutEffect(() => lookFrom(undefined), [gameId.value]);
  useLayoutEffect(() => {
    document.addEventListener('keydown', onPageKey);
    return () => document.removeEventListener('keydown', onPageKey);
  }, []);
  return (
    <>
      <Toolbar />
      <GameBoard onCluePress={cityShown.value ? lookFrom : undefined} />
      <Keypad />
      <div class="side">
        {cityShown.value && <City clue={viewpoint.value} />}
        <CoachCard />
      </div>
      {dialog.value && <Dialogs name={dialog.value} />}
    </>
  );
}

export function GamePage(): JSX.Element {
  useLayoutEffect(() => {
    if (isOpen.value) rememberInHistory();
    else openFromAddress();
    return runClock();
  }, []);
  return (
    <div class={classes('page game', cityShown.value && 'with-city')} style={{ '--size': size.value }}>
      <h1 class="visually-hidden">{local(gameWords).heading}</h1>
      {isOpen.value ? <Game /> : message.value && <Notice tone="bad">{message.value.text}</Notice>}
    </div>
  );
}
