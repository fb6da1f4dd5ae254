import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../../language/en/names.ts';
import { download } from '../../download.ts';
import { isPersistent, storageFailing } from '../../storage.ts';
import { Button } from '../../ui/button.tsx';
import { Notice, type Tone } from '../../ui/notice.tsx';
import { messageOf } from '../../worker/client.ts';
import { exportProgress, type Imported, importProgress } from '../state/backup.ts';
import { listResults } from '../state/shelf.ts';
import { BestTimes } from './best-times.tsx';
import { ShelvedGames } from './shelved-games.tsx';

interface News {
  tone: Tone;
  text: string;
}

function newsOf(imported: Imported): News {
  const { further, diverged, known, results, damaged, partial } = imported;
  const games = imported.new + further + diverged;
  const faults = [
    damaged > 0 && `${counted(damaged, 'entry', 'entries')} could not be read.`,
    partial > 0 && `In ${counted(partial, 'game')} the time or the last moves were damaged, and are lost.`,
    storageFailing.value && 'Storage is full or blocked, so keep the file.',
  ].filter(Boolean);
  const sentences = [
    `Imported ${counted(games, 'game')} and ${counted(results, 'result')}.`,
    known > 0 && `${counted(known, 'game was', 'games were')} here already, as far on or further.`,
    diverged > 0 &&
      `${counted(diverged, 'game')} had gone another way here: both versions are kept, and the further one opens.`,
    ...faults,
  ];
  return { tone: faults.length > 0 ? 'warning' : 'good', text: sentences.filter(Boolean).join(' ') };
}

export function Progress(): JSX.Element {
  const [news, setNews] = useState<News>();
  const picker = useRef<HTMLInputElement>(null);
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      setNews(newsOf(await importProgress(file)));
    } catch (error) {
      setNews({ tone: 'bad', text: messageOf(error) });
    }
    input.value = '';
  };
  return (
    <>
      <BestTimes results={[...listResults().values()]} />
      <ShelvedGames key={news} />
      <h3 class="eyebrow">Keeping it, and other devices</h3>
      <p>
        Progress is kept in this browser only.{' '}
        {isPersistent.value
          ? 'The browser has agreed not to erase it by itself.'
          : 'A browser may erase it while you are away, as Safari does after seven days. To keep it, export it now and then, or add this app to the Home Screen and import it there.'}{' '}
        Importing only adds: it keeps the better time and the further game.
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
