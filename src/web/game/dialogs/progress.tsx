import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dialogsWords } from '../../../language/areas/app/dialogs.ts';
import { download } from '../../download.ts';
import { local, paragraph } from '../../language.ts';
import { messageOf } from '../../message.ts';
import { isPersistent, storageFailing } from '../../storage.ts';
import { Button } from '../../ui/button.tsx';
import { Notice, type Tone } from '../../ui/notice.tsx';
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
  const words = local(dialogsWords).backup;
  const faults = paragraph(
    damaged > 0 && words.damaged(damaged),
    partial > 0 && words.partial(partial),
    storageFailing.value && words.notStored,
  );
  const text = paragraph(
    words.imported(imported.new + further + diverged, results),
    known > 0 && words.known(known),
    diverged > 0 && words.diverged(diverged),
    faults,
  );
  return { tone: faults ? 'warning' : 'good', text };
}

export function Progress(): JSX.Element {
  const words = local(dialogsWords).backup;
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
      <h3 class="eyebrow">{words.heading}</h3>
      <p>{paragraph(words.onlyHere, isPersistent.value ? words.isSafe : words.isAtRisk, words.onlyAdds)}</p>
      <div class="row">
        <Button
          icon="download"
          onClick={() => download('skyscrapers-progress.json', exportProgress(), 'application/json')}
        >
          {words.export}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {words.import}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      </div>
      <div aria-live="polite">{news && <Notice tone={news.tone}>{news.text}</Notice>}</div>
    </>
  );
}
