import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import type { FormatName } from '../../formats/names.ts';
import { shareWords } from '../../language/areas/app/share.ts';
import { local } from '../language.ts';
import { Field } from '../ui/fields.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { useWritten, WritingNews } from './written.tsx';

/** A link to a setters' site, under the title and the name that are typed here. */
export function SiteLink({ puzzle, site }: { puzzle: Puzzle; site: FormatName }): JSX.Element {
  const [caption, setCaption] = useState({ title: '', author: '' });
  const written = useWritten({ ...puzzle, ...caption }, site);
  return (
    <>
      {(['title', 'author'] as const).map((key) => (
        <Field key={key} label={local(shareWords)[key]}>
          <input
            class="input"
            value={caption[key]}
            onInput={(event) => setCaption({ ...caption, [key]: event.currentTarget.value })}
          />
        </Field>
      ))}
      {/* The last link holds its place while the next is written, so that the dialog does not jump at each key. */}
      {written.latest && (
        <div class="stack" inert={!written.result}>
          <LinkBox key={written.latest.text} url={written.latest.text} />
        </div>
      )}
      <WritingNews written={{ ...written, result: written.latest }} />
    </>
  );
}
