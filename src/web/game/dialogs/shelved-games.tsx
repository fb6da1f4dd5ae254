import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { shellWords } from '../../../language/areas/app/shell.ts';
import type { GameName, GameStanding } from '../../../language/en/app/dialogs.ts';
import { describeKind } from '../../../model/describe.ts';
import { playableCells } from '../../../play/game.ts';
import { outcomeOf } from '../../../play/judge.ts';
import { clockText } from '../../../play/results.ts';
import { hasOwnMoves, idOf } from '../../../play/save.ts';
import { answerCount } from '../../../play/versions.ts';
import { language, local } from '../../language.ts';
import { Button } from '../../ui/button.tsx';
import { closing } from '../state/dialog.ts';
import { resumeShelved } from '../state/reopening.ts';
import { catchUp, gameId } from '../state/session.ts';
import { listGames } from '../state/shelf.ts';
import { discard, hasEnded, latestFirst, listSpares, restore, type Shelved } from '../state/spares.ts';

/** After this, a discarded game is only among the ended ones. */
const UNDO_SHOWN_MS = 86_400_000;

const keyOf = ({ key, save }: Shelved): string => key ?? idOf(save);

function nameOf({ save: { number, puzzle, level } }: Shelved): GameName {
  return { number, kind: describeKind(puzzle, language.value), level };
}

function stateOf({ save, key, discardedAt }: Shelved): GameStanding['state'] {
  if (discardedAt !== undefined) return 'discarded';
  const outcome = outcomeOf(save);
  return outcome === 'open' && key ? 'other' : outcome;
}

function Row({ game, onDiscard }: { game: Shelved; onDiscard?: () => void }): JSX.Element {
  const { save, seconds } = game;
  const words = local(dialogsWords).games;
  return (
    <div class="unfinished">
      <Button kind="quiet" class="menu-item" icon="play" onClick={closing(() => resumeShelved(game))}>
        <span>
          {words.name(nameOf(game))}{' '}
          <small class="muted">
            {words.standing({
              answered: answerCount(save),
              cells: playableCells(save.puzzle).length,
              time: clockText(seconds),
              state: stateOf(game),
            })}
          </small>
        </span>
      </Button>
      {onDiscard && (
        <Button kind="quiet" icon="close" aria-label={words.discard(nameOf(game))} onClick={onDiscard} />
      )}
    </div>
  );
}

function Ended({ games }: { games: Shelved[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="shelf" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {local(dialogsWords).games.ended} <span class="muted">{games.length}</span>
      </summary>
      {isOpen && games.map((game) => <Row key={keyOf(game)} game={game} />)}
    </details>
  );
}

/** Every stored game but the one on screen. */
export function ShelvedGames(): JSX.Element {
  const [, setChange] = useState({});
  const reread = (): void => setChange({});
  const undoPlace = useRef<HTMLDivElement>(null);
  const games: Shelved[] = [...listGames().filter(({ save }) => idOf(save) !== gameId.value), ...listSpares()]
    .filter(({ save }) => hasOwnMoves(save))
    .sort(latestFirst);
  const unfinished = games.filter((game) => !hasEnded(game));
  const ended = games.filter(hasEnded);
  const undoable = ended.find(({ discardedAt = 0 }) => Date.now() - discardedAt < UNDO_SHOWN_MS);
  const onDiscard = (game: Shelved): void => {
    discard(game);
    reread();
    requestAnimationFrame(() => undoPlace.current?.querySelector('button')?.focus());
  };
  const onUndo = (game: Shelved): void => {
    restore(game);
    catchUp({ takesTime: true });
    reread();
  };
  return (
    <section>
      {(unfinished.length > 0 || undoable) && <h3 class="eyebrow">{local(dialogsWords).games.unfinished}</h3>}
      <div ref={undoPlace} aria-live="polite">
        {undoable && (
          <div key={undoable.key} class="unfinished discarded">
            <span>{local(dialogsWords).games.discarded(nameOf(undoable))}</span>
            <Button small icon="undo" onClick={() => onUndo(undoable)}>
              {local(shellWords).undo}
            </Button>
          </div>
        )}
      </div>
      {unfinished.map((game) => (
        <Row key={keyOf(game)} game={game} onDiscard={() => onDiscard(game)} />
      ))}
      {ended.length > 0 && <Ended games={ended} />}
    </section>
  );
}
