import { proxy } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { counted } from '../../language/en/names.ts';
import { Board } from '../board/board.tsx';
import { CellNames } from '../board/cell-names.tsx';
import type { Highlights } from '../board/highlights.ts';
import { decidedCells } from '../solver/state/walk.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { Choices } from '../ui/fields.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { Cancelled, messageOf, useChannel } from '../worker/client.ts';
import type { Ending, Frame } from './state/frames.ts';
import { Playback } from './state/playback.ts';

interface Props {
  puzzle: Puzzle;
  onEntry: () => void;
  onNew: () => void;
}

/** Each is a class of the board. On a phone, a large grid is either whole in sight or readable. */
const ZOOMS = [
  ['whole', 'Whole grid'],
  ['readable', 'Readable'],
  ['enlarged', 'Larger'],
] as const;

const SPEEDS = [
  [0.25, '¼×'],
  [0.5, '½×'],
  [1, '1×'],
  [2, '2×'],
  [5, '5×'],
] as const;

function highlightsOf(frame: Frame | undefined): Highlights {
  if (frame?.ending?.status !== 'unsolvable') return { area: frame?.round?.decided };
  const { cells, focus } = frame.ending.contradiction;
  return { area: cells, errors: focus.length > 0 ? focus : cells };
}

function Outcome({ ending, rounds }: { ending: Ending; rounds: number }): JSX.Element {
  if (ending.status === 'solved') {
    return (
      <Notice tone="good">
        <strong>Finished</strong> in {counted(rounds, 'round')}. This is the only solution.
      </Notice>
    );
  }
  if (ending.status === 'unsolvable') {
    return (
      <Notice tone="bad">
        <strong>Contradiction.</strong> <CellNames text={ending.contradiction.text} /> So there is no
        solution: check the givens.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      This puzzle has <strong>several solutions</strong>, so no reasoning can decide every cell. Is a given
      missing?
    </Notice>
  );
}

function Commentary({ playback }: { playback: Playback }): JSX.Element {
  const shown = playback.shown.value;
  const frame = shown.at(-1);
  if (frame?.ending) return <Outcome ending={frame.ending} rounds={shown.length - 2} />;
  if (playback.pace.value === 'skipping' || (!frame && playback.isWaiting.value))
    return (
      <p>
        <Spinner /> Working…
      </p>
    );
  if (!frame) return <p>Press Solve to watch the candidates go, one round at a time.</p>;
  if (!frame.round) return <p>Every open cell starts with all the symbols, in red.</p>;
  return (
    <>
      <p class="sudoku-round">
        Round {shown.length - 1}: {frame.round.technique} {playback.isWaiting.value && <Spinner />}
      </p>
      <p class="muted">{frame.round.effect}.</p>
    </>
  );
}

function RoundLog({ shown }: { shown: readonly Frame[] }): JSX.Element | null {
  const rounds = shown.flatMap(({ round }, number) => (round ? [{ ...round, number }] : []));
  if (rounds.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="sudoku-log" aria-label="Rounds, the latest first" reversed tabIndex={0}>
      {rounds.reverse().map(({ number, technique, effect, example }) => (
        <li key={number}>
          <details>
            <summary>
              <span>{technique}</span>: <span class="muted">{effect}</span>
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
  const channel = useChannel();
  const playback = useMemo(() => new Playback(), []);
  const [run, setRun] = useState<{ error?: string }>();
  const [zoom, setZoom] = useState<(typeof ZOOMS)[number][0]>('readable');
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
        .run((api) => api.eliminate(puzzle, proxy(receive)))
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
          label={`${puzzle.size} by ${puzzle.size} Sudoku`}
          puzzle={puzzle}
          entries={entries}
          candidates={frame?.candidates}
          highlights={highlightsOf(frame)}
          coordinates
        />
        {puzzle.size > 9 && <Choices label="Cells" options={ZOOMS} value={zoom} onChange={setZoom} />}
      </div>
      <div class="card stack">
        <div class="sudoku-pair">
          <Button kind="primary" icon="play" onClick={() => pace === 'playing' || go('play')}>
            Solve
          </Button>
          <Button icon="restart" onClick={reset}>
            Reset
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
            {run && !hasEnded && pace === 'paused' ? 'Resume' : 'Pause'}
          </Button>
          <Button small disabled={hasEnded} onClick={() => go('step')}>
            Step
          </Button>
          <Button small disabled={hasEnded} onClick={() => go('skip')}>
            Skip to the end
          </Button>
        </div>
        <Choices
          label="Speed"
          options={SPEEDS}
          value={playback.speed.value}
          onChange={(speed) => {
            playback.speed.value = speed;
          }}
        />
        <div class="sudoku-pair">
          <Button icon="pencil" onClick={onEntry}>
            Grid Entry
          </Button>
          <Button icon="plus" onClick={onNew}>
            New Puzzle
          </Button>
        </div>
        <RoundLog shown={playback.shown.value} />
      </div>
    </div>
  );
}
