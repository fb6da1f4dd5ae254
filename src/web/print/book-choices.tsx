import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printWords } from '../../language/areas/app/print.ts';
import { local } from '../language.ts';
import { Checkbox, optionsOf, Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Cancelled, useChannel } from '../worker/client.ts';
import { readingMessageOf } from '../worker/reading-words.ts';
import { bound, FilesButton, type FormProps, Section, TextField } from './controls.tsx';
import type { Volumes } from './kept-volumes.ts';

export function BookChoices(props: FormProps): JSX.Element {
  const { book: words, page } = local(printWords);
  return (
    <Section title={words.title} open>
      <TextField {...props} name="title" label={page.heading} />
      <TextField {...props} name="subtitle" label={words.subtitle} />
      <TextField {...props} name="author" label={words.author} />
      <TextField {...props} name="imprint" label={words.imprint} rows={2} />
      <Select label={words.chapters} {...bound(props, 'chapters')} options={optionsOf(words.chapterKinds)} />
    </Section>
  );
}

export function EarlierVolumes({ list, add, exclude }: Volumes): JSX.Element {
  const { earlier: words, unreadableFile } = local(printWords);
  const channel = useChannel();
  const [failure, setFailure] = useState<unknown>();
  // They decide which puzzles are printed, so they are not to be out of sight at first.
  const [isOpen, setOpen] = useState(list.some(({ isExcluded }) => isExcluded));
  const choose = async (chosen: File[]): Promise<void> => {
    setFailure(undefined);
    try {
      for (const file of chosen) {
        const text = await file.text().catch(() => Promise.reject(new Error(unreadableFile)));
        add(file.name, await channel.run((api) => api.readVolume(text, file.name)));
      }
    } catch (error) {
      if (!(error instanceof Cancelled)) setFailure(error);
    }
  };
  return (
    <Section title={words.title} open={isOpen} onToggle={setOpen}>
      <FilesButton label={words.choose} onChoose={choose} />
      <p class="print-note">{words.note}</p>
      {list.map(({ name, puzzles, isExcluded }, at) => (
        <Checkbox
          key={`${at} ${name}`}
          label={words.leaveOut(name, puzzles.length)}
          checked={isExcluded}
          onChange={(checked) => exclude(at, checked)}
        />
      ))}
      {failure !== undefined && (
        <div role="alert">
          <Notice tone="bad">{readingMessageOf(failure)}</Notice>
        </div>
      )}
    </Section>
  );
}
