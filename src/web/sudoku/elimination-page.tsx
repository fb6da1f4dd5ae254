import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { sudokuWords } from '../../language/areas/app/sudoku.ts';
import { techniqueTitle } from '../../model/techniques.ts';
import { Board } from '../board/board.tsx';
import { CellNames } from '../board/cell-names.tsx';
import type { Highlights } from '../board/highlights.ts';
import { language, local } from '../language.ts';
import { messageOf } from '../message.ts';
import { decidedCells } from '../solver/state/walk.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Choices, optionsOf } from '../ui/fields.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { Stressed } from '../ui/stressed.tsx';
import { Cancelled, useChannel } from '../worker/client.ts';
import type { Ending, Frame, Progress } from './state/frames.ts';
import { Playback } from './state/playback.ts';

interface Props {
  puzzle: Puzzle;
  onEntry: () => void;
  onNew: () => void;
}

/** Each is a class of the board. On a phone, a large grid is either whole in sight or readable. */
type Zoom = 'whole' | 'readable' | 'enlarged';

const SPEEDS = [
  [0.25, '¼×'],
  [0.5, '½×'],
  [1, '1×'],
  [2, '2×'],
  [5, '5×'],
] as const;

function highlightsOf(frame: Frame | undefined): Highlights {
  if (!frame?.ending?.contradiction) return { area: frame?.round?.decided };
  const { cells, focus } = frame.ending.contradiction;
  return { area: cells, errors: focus.length > 0 ? focus : cells };
}

function Outcome({
  ending: { status, contradiction },
  rounds,
}: {
  ending: Ending;
  rounds: number;
}): JSX.Element {
  const words = local(sudokuWords).elimination;
  if (status === 'solved')
    return (
      <Notice tone="good">
        <Stressed parts={words.solved(rounds)} />
      </Notice>
    );
  if (status !== 'unsolvable')
    return (
      <Notice tone="warning">
        <Stressed parts={words.multiple()} />
      </Notice>
    );
  const [before, bold, after] = words.unsolvable(contradiction?.text ?? words.searchFailed);
  return (
    <Notice tone="bad">
      <CellNames text={before} />
      <strong>{bold}</strong>
      <CellNames text={after} />
    </Notice>
  );
}

function roundInWords({
  reason,
  removed,
  decided,
}: Progress): Record<'technique' | 'effect' | 'example', string> {
  const words = local(sudokuWords).elimination;
  return {
    technique: reason ? techniqueTitle(reason.technique, language.value) : words.search,
    effect: words.effect(removed, decided.length),
    example: reason?.example ?? words.searchSolved,
  };
}

function Commentary({ playback }: { playback: Playback }): JSX.Element {
  const words = local(sudokuWords).elimination;
  const shown = playback.shown.value;
  const frame = shown.at(-1);
  if (frame?.ending) return <Outcome ending={frame.ending} rounds={shown.length - 2} />;
  if (playback.pace.value === 'skipping' || (!frame && playback.isWaiting.value))
    return (
      <p>
        <Spinner /> {words.working}
      </p>
    );
  if (!frame) return <p>{words.invitation}</p>;
  if (!frame.round) return <p>{words.start}</p>;
  const { technique, effect } = roundInWords(frame.round);
  return (
    <>
      <p class="sudoku-round">
        {words.round(shown.length - 1, technique)} {playback.isWaiting.value && <Spinner />}
      </p>
      <p class="muted">{local(shellWords).sentence(effect)}</p>
    </>
  );
}

function RoundLog({ shown }: { shown: readonly Frame[] }): JSX.Element | null {
  const rounds = shown.flatMap(({ round }, number) => (round ? [{ ...roundInWords(round), number }] : []));
  if (rounds.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="sudoku-log" aria-label={local(sudokuWords).elimination.log} reversed tabIndex={0}>
      {rounds.reverse().map(({ number, technique, effect, example }) => (
        <li key={number}>
          <details>
            <summary>
              <span>{local(sudokuWords).elimination.logged(technique)}</span>{' '}
              <span class="muted">{effect}</span>
            </summary>
            <p>
              <CellNames text={example} />
            </p>
          </details>
        </li>
      ))}
    </ol>
  );
}

export function EliminationPage({ puzzle, onEntry, onNew }: Props): JSX.Element {
  const { board, solve, pages, elimination: words } = local(sudokuWords);
  const channel = useChannel();
  const playback = useMemo(() => new Playback(), []);
  const [run, setRun] = useState<{ error?: string }>();
  const [zoom, setZoom] = useState<Zoom>('readable');
  useEffect(() => () => playback.reset(), []);

  const frame = playback.shown.value.at(-1);
  const pace = playback.pace.value;
  const hasEnded = Boolean(frame?.ending || run?.error);
  const reset = (): void => {
    channel.cancel();
    playback.reset();
    setRun(undefined);
  };
  const go = (how: 'play' | 'step' | 'skip'): void => {
    if (!run || hasEnded) {
      reset();
      setRun({});
      const receive = playback.receiver();
      channel
        .run((api) => api.eliminate(puzzle, proxy(receive), { lang: language.value }))
        .catch((error) => error instanceof Cancelled || setRun({ error: messageOf(error) }));
    }
    playback[how]();
  };
  const entries = frame && decidedCells(frame.candidates);

  return (
    <div class="sudoku-columns" data-size={puzzle.size > 9 ? 'large' : 'small'}>
      <div class="stack">
        <Board
          class={classes('sudoku-board', zoom)}
          label={board(puzzle.size)}
          puzzle={puzzle}
          entries={entries}
          candidates={frame?.candidates}
          highlights={highlightsOf(frame)}
          coordinates
        />
        {puzzle.size > 9 && (
          <Choices label={words.zoom} options={optionsOf(words.zooms)} value={zoom} onChange={setZoom} />
        )}
      </div>
      <div class="card stack">
        <div class="sudoku-pair">
          <Button kind="primary" icon="play" onClick={() => pace === 'playing' || go('play')}>
            {solve}
          </Button>
          <Button icon="restart" onClick={reset}>
            {words.reset}
          </Button>
        </div>
        <div role="status" class="sudoku-commentary">
          {run?.error ? <Notice tone="bad">{run.error}</Notice> : <Commentary playback={playback} />}
        </div>
        <div class="sudoku-transport">
          <Button
            small
            disabled={!run || hasEnded}
            onClick={() => (pace === 'paused' ? go('play') : playback.pause())}
          >
            {run && !hasEnded && pace === 'paused' ? words.resume : words.pause}
          </Button>
          <Button small disabled={hasEnded} onClick={() => go('step')}>
            {words.step}
          </Button>
          <Button small disabled={hasEnded} onClick={() => go('skip')}>
            {words.skip}
          </Button>
        </div>
        <Choices
          label={words.speed}
          options={SPEEDS}
          value={playback.speed.value}
          onChange={(speed) => {
            playback.speed.value = speed;
          }}
        />
        <div class="sudoku-pair">
          <Button icon="pencil" onClick={onEntry}>
            {pages.entry}
          </Button>
          <Button icon="plus" onClick={onNew}>
            {words.newPuzzle}
          </Button>
        </div>
        <RoundLog shown={playback.shown.value} />
      </div>
    </div>
  );
}
