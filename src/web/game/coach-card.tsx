import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellName, counted } from '../../language/en/names.ts';
import type { Mistakes } from '../../play/moves.ts';
import { clockText } from '../../play/results.ts';
import { CellNames } from '../board/cell-names.tsx';
import { solverLink } from '../shell/address.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { lazy } from '../ui/lazy.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { StorageWarning, warnsOfStorage } from '../ui/storage-warning.tsx';
import { focusBoard, thenToBoard } from './focus.ts';
import { KeepingTip } from './keeping-tip.tsx';
import { Primer } from './primer.tsx';
import {
  type Advice,
  adjustHint,
  advice,
  dismiss,
  followAdvice,
  type HintAdvice,
  hintFrame,
  NO_ANSWER,
  pressNudge,
  thinking,
} from './state/coach.ts';
import { explainHint } from './state/dialog.ts';
import { cancelMaking, making } from './state/opening.ts';
import { game, outcome, seconds } from './state/session.ts';
import { message } from './state/voice.ts';

const WORK = 'your moves';
const MOST_CELLS_NAMED = 6;
const Finish = lazy(async () => (await import('./finish.tsx')).Finish);

function mistakesInWords({ wrong, right }: Mistakes): string {
  const deleted = right.length - wrong.length;
  const parts = [
    wrong.length > 0 && counted(wrong.length, 'wrong answer'),
    deleted > 0 && `${counted(deleted, 'cell')} without the right candidate`,
  ];
  const where = right.length <= MOST_CELLS_NAMED ? ` (${right.map(cellName).join(', ')})` : '';
  return `${counted(right.length, 'error')}${where}: ${parts.filter(Boolean).join(' and ')}.`;
}

/** Everything that the status region holds. */
function Words(): JSX.Element {
  const given = advice.value;
  const said = message.value;
  const isPlaying = outcome.value === 'open';
  const isKnownUnique = game.value.score !== undefined;
  return (
    <>
      {making.value && (
        <p>
          <Spinner /> {making.value}{' '}
        </p>
      )}
      {outcome.value === 'solved' && (
        <p class="triumph">
          Solved <span>in {clockText(seconds.value)}</span>
        </p>
      )}
      {outcome.value === 'revealed' && (
        <p>This is {isKnownUnique ? 'the' : 'a'} solution. Undo takes you back to your own work.</p>
      )}
      {given?.kind === 'hint' && hintFrame.value && (
        <given.telling.HintWords puzzle={game.value.puzzle} frame={hintFrame.value} depth={given.depth} />
      )}
      {given?.kind === 'mistakes' && (
        <Notice tone="bad">
          <CellNames text={mistakesInWords(given)} />
        </Notice>
      )}
      {said?.tone === 'echo' && isPlaying && <p class="visually-hidden">{said.text}</p>}
      {said && said.tone !== 'echo' && <Notice tone={said.tone}>{said.text}</Notice>}
    </>
  );
}

function HintButtons({ depth, at, frames, telling: { Stepper } }: HintAdvice): JSX.Element {
  const isProof = depth === 'proof';
  return (
    <>
      <Button small kind="primary" onClick={isProof ? thenToBoard(followAdvice) : pressNudge}>
        {{ where: 'Show the idea', idea: 'Show the proof', proof: 'Apply' }[depth]}
      </Button>
      <Button small onClick={explainHint}>
        Why?
      </Button>
      {isProof && (
        <Stepper noun="step" at={at} count={frames.length} onChange={(to) => adjustHint({ at: to })} />
      )}
    </>
  );
}

function AdviceButtons(): JSX.Element | null {
  const given = advice.value;
  if (!given) return null;
  return (
    <div class="row">
      {given.kind === 'hint' ? (
        <HintButtons {...given} />
      ) : (
        <Button small kind="primary" onClick={thenToBoard(followAdvice)}>
          Clear errors
        </Button>
      )}
      <Button
        small
        kind="quiet"
        class="dismiss"
        icon="close"
        aria-label="Dismiss"
        onClick={thenToBoard(dismiss)}
      />
    </div>
  );
}

/** The way to the page that can say what is wrong with a puzzle. */
function RepairLink(): JSX.Element | null {
  const text = message.value?.text;
  if (text !== NO_ANSWER.unsolvable && text !== NO_ANSWER.multiple) return null;
  return (
    <a class="button small" href={solverLink(game.value.puzzle)}>
      Examine this puzzle
    </a>
  );
}

/** On a phone: scrolls just enough to show the board with the advice, and under a list of errors Undo too. */
function bringIntoSight(kind: Advice['kind']): void {
  const parts = ['.coach', ...(kind === 'mistakes' ? ['.tool'] : []), '.stage'];
  for (const part of parts) document.querySelector(part)?.scrollIntoView({ block: 'nearest' });
}

export function CoachCard(): JSX.Element {
  const isPlaying = outcome.value === 'open';
  const isBusy = Boolean(advice.value || making.value) || !isPlaying;
  const { tone = 'echo', isNews } = message.value ?? {};
  const isUrgent = isBusy || tone === 'bad' || tone === 'warning' || warnsOfStorage(WORK);
  const given = advice.value;
  const isStepped = given?.kind === 'hint' && given.depth === 'proof' && given.frames.length > 1;
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    words.current?.scrollTo(0, 0);
    if (given) bringIntoSight(given.kind);
  }, [given]);
  return (
    <section
      class={classes(
        'coach card',
        isUrgent && 'urgent',
        given?.kind,
        isStepped && 'stepped',
        thinking.value && 'thinking',
      )}
      aria-label="Coach"
    >
      <div
        ref={words}
        role="status"
        // A long hint scrolls, also by keyboard.
        tabIndex={given?.kind === 'hint' ? 0 : undefined}
        class={classes('words', !isBusy && tone === 'echo' && 'silent', !isUrgent && isNews && 'news')}
      >
        <Words />
      </div>
      <AdviceButtons />
      <RepairLink />
      {making.value && (
        <div class="row">
          <Button small onClick={thenToBoard(cancelMaking)}>
            Cancel
          </Button>
        </div>
      )}
      {outcome.value === 'solved' && <Finish />}
      <StorageWarning work={WORK} onRead={focusBoard}>
        To keep them, export them from Progress in the menu.
      </StorageWarning>
      {!isUrgent && <Primer />}
      {(!isUrgent || outcome.value === 'solved') && <KeepingTip />}
    </section>
  );
}
