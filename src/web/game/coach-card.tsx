import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gameWords } from '../../language/areas/app/game.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import type { Mistakes } from '../../play/moves.ts';
import { clockText } from '../../play/results.ts';
import { CellNames } from '../board/cell-names.tsx';
import { local } from '../language.ts';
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
  pressNudge,
  thinking,
} from './state/coach.ts';
import { explainHint } from './state/dialog.ts';
import { cancelMaking, making } from './state/opening.ts';
import { game, outcome, seconds } from './state/session.ts';
import { message } from './state/voice.ts';

const MOST_CELLS_NAMED = 6;
const Finish = lazy(async () => (await import('./finish.tsx')).Finish);

function mistakesInWords({ wrong, right }: Mistakes): string {
  const cells = right.length <= MOST_CELLS_NAMED ? right : [];
  return local(gameWords).coach.mistakes({
    wrong: wrong.length,
    deleted: right.length - wrong.length,
    cells,
  });
}

function Triumph(): JSX.Element {
  const [headline, rest] = local(gameWords).coach.solved(clockText(seconds.value));
  return (
    <p class="triumph">
      {headline} <span>{rest}</span>
    </p>
  );
}

/** Everything that the status region holds. */
export function Words(): JSX.Element {
  const given = advice.value;
  const said = message.value;
  const isPlaying = outcome.value === 'open';
  const isKnownUnique = game.value.score !== undefined;
  return (
    <>
      {making.value && (
        <p>
          <Spinner /> {making.value()}{' '}
        </p>
      )}
      {outcome.value === 'solved' && <Triumph />}
      {outcome.value === 'revealed' && <p>{local(gameWords).coach.revealed(isKnownUnique)}</p>}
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
  const { showIdea, showProof, why } = local(gameWords).coach;
  const isProof = depth === 'proof';
  return (
    <>
      <Button small kind="primary" onClick={isProof ? thenToBoard(followAdvice) : pressNudge}>
        {{ where: showIdea, idea: showProof, proof: local(shellWords).apply }[depth]}
      </Button>
      <Button small onClick={explainHint}>
        {why}
      </Button>
      {isProof && (
        <Stepper noun="step" at={at} count={frames.length} onChange={(to) => adjustHint({ at: to })} />
      )}
    </>
  );
}

export function AdviceButtons(): JSX.Element | null {
  const given = advice.value;
  if (!given) return null;
  return (
    <div class="row">
      {given.kind === 'hint' ? (
        <HintButtons {...given} />
      ) : (
        <Button small kind="primary" onClick={thenToBoard(followAdvice)}>
          {local(gameWords).coach.clearErrors}
        </Button>
      )}
      <Button
        small
        kind="quiet"
        class="dismiss"
        icon="close"
        aria-label={local(gameWords).coach.dismiss}
        onClick={thenToBoard(dismiss)}
      />
    </div>
  );
}

/** The way to the page that can say what is wrong with a puzzle. */
function RepairLink(): JSX.Element | null {
  const text = message.value?.text;
  const { noAnswer, examine } = local(gameWords).coach;
  if (text !== noAnswer.unsolvable && text !== noAnswer.multiple) return null;
  return (
    <a class="button small" href={solverLink(game.value.puzzle)}>
      {examine}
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
  const { storageFails } = local(gameWords).keeping;
  const isUrgent = isBusy || tone === 'bad' || tone === 'warning' || warnsOfStorage(storageFails);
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
      aria-label={local(gameWords).coach.name}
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
            {local(shellWords).cancel}
          </Button>
        </div>
      )}
      {outcome.value === 'solved' && <Finish />}
      <StorageWarning text={storageFails} onRead={focusBoard} />
      {!isUrgent && <Primer />}
      {(!isUrgent || outcome.value === 'solved') && <KeepingTip />}
    </section>
  );
}
