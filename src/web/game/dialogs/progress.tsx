import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { EMPTY, LEVELS } from '../../../data/puzzle.ts';
import { counted } from '../../../language/en/names.ts';
import { kindOf } from '../../../play/describe.ts';
import { playableCells, positionOf } from '../../../play/game.ts';
import { outcomeOf } from '../../../play/judge.ts';
import { bestTime, clockText, type Result } from '../../../play/results.ts';
import { idOf, type Save } from '../../../play/save.ts';
import { download } from '../../download.ts';
import { Button } from '../../ui/button.tsx';
import { Notice, type Tone } from '../../ui/notice.tsx';
import { messageOf } from '../../worker/client.ts';
import { exportProgress, importProgress } from '../state/backup.ts';
import { closing } from '../state/dialog.ts';
import { resume } from '../state/opening.ts';
import { gameId } from '../state/session.ts';
import { forgetSave, listResults, listSaves, loadSeconds } from '../state/shelf.ts';

function BestTimes({ results }: { results: Result[] }): JSX.Element {
  if (results.length === 0) return <p class="muted">Finish a puzzle, and its time will be here.</p>;
  const rank = ({ level }: Result): number => (level ? LEVELS.indexOf(level) : -1);
  const nameOf = ({ kind, level }: Result): string => `${kind} ${level ?? ''}`;
  const sorted = results.toSorted(
    (a, b) => a.kind.localeCompare(b.kind, 'en', { numeric: true }) || rank(a) - rank(b),
  );
  return (
    <table class="table">
      <thead>
        <tr>
          <th>Puzzles</th>
          <th>Done</th>
          <th>Best without help</th>
        </tr>
      </thead>
      <tbody>
        {[...new Set(sorted.map(nameOf))].map((name) => {
          const group = results.filter((result) => nameOf(result) === name);
          const best = bestTime(group);
          return (
            <tr key={name}>
              <td>{name}</td>
              <td>{group.length}</td>
              <td>{best === undefined ? '–' : clockText(best)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Unfinished({ save, onForget }: { save: Save; onForget: () => void }): JSX.Element {
  const { grid } = positionOf(save);
  const cells = playableCells(save.puzzle);
  const filled = cells.filter(({ row, col }) => grid[row][col] !== EMPTY).length;
  const name = `${save.number ? `No. ${save.number}, ` : ''}${kindOf(save.puzzle)} ${save.level ?? ''}`;
  return (
    <div class="unfinished">
      <Button kind="quiet" class="menu-item" icon="play" onClick={closing(() => resume(save))}>
        <span>
          {name}{' '}
          <small class="muted">
            {filled} of {cells.length} cells in {clockText(loadSeconds(idOf(save)))}
          </small>
        </span>
      </Button>
      <Button kind="quiet" icon="close" aria-label={`Discard ${name}`} onClick={onForget} />
    </div>
  );
}

export function Progress(): JSX.Element {
  const [news, setNews] = useState<{ tone: Tone; text: string }>();
  const picker = useRef<HTMLInputElement>(null);
  const saves = listSaves().filter(
    (save) => idOf(save) !== gameId.value && save.moves.length > 0 && outcomeOf(save) !== 'solved',
  );
  const forget = (save: Save): void => {
    forgetSave(idOf(save));
    setNews({ tone: 'info', text: 'The game has been discarded.' });
  };
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { games, results, damaged, partial } = await importProgress(file);
      const sentences = [
        `Imported ${counted(games, 'game')} and ${counted(results, 'result')}.`,
        damaged > 0 && `${damaged} more could not be read.`,
        partial > 0 &&
          `In ${counted(partial, 'game')} the time or the last moves were damaged, and are lost.`,
      ].filter(Boolean);
      setNews({ tone: sentences.length > 1 ? 'warning' : 'good', text: sentences.join(' ') });
    } catch (error) {
      setNews({ tone: 'bad', text: messageOf(error) });
    }
    input.value = '';
  };
  return (
    <>
      <BestTimes results={[...listResults().values()]} />
      {saves.length > 0 && (
        <section>
          <h3 class="eyebrow">Unfinished games</h3>
          {saves.map((save) => (
            <Unfinished key={idOf(save)} save={save} onForget={() => forget(save)} />
          ))}
        </section>
      )}
      <h3 class="eyebrow">Another device</h3>
      <p>
        Progress is kept in this browser only. Importing adds to it, and keeps the better time and the later
        game.
      </p>
      <div class="row">
        <Button
          icon="download"
          onClick={() => download('skyscrapers-progress.json', exportProgress(), 'application/json')}
        >
          Export
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Import
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      </div>
      <div aria-live="polite">{news && <Notice tone={news.tone}>{news.text}</Notice>}</div>
    </>
  );
}
