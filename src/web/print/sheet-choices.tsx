import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PER_PAGE_CHOICES, type Words, wordsIn } from '../../print/options.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { bound, type FormProps, Section, Switch, TextField } from './controls.tsx';
import type { Fonts } from './kept-fonts.ts';

export function PageChoices(props: FormProps): JSX.Element {
  const perPage = PER_PAGE_CHOICES.map((count) => [count, String(count)] as const);
  return (
    <Section title="Page" open>
      <TextField {...props} name="title" label="Title" placeholder="Skyscrapers" />
      <Choices label="Puzzles a page" {...bound(props, 'perPage')} options={[[0, 'Best fit'], ...perPage]} />
      <div class="print-pair">
        <Choices
          label="Paper"
          {...bound(props, 'paper')}
          options={[
            ['a4', 'A4'],
            ['letter', 'Letter'],
          ]}
        />
        <TextField
          {...props}
          name="cellMm"
          label="Cell size in mm"
          placeholder="Fill the page"
          inputMode="decimal"
        />
      </div>
      <div class="print-pair">
        <Switch {...props} name="nameLine" label="Name line" />
        <Switch {...props} name="numbers" label="Numbers" />
        <Switch {...props} name="levels" label="Levels" />
        <Switch {...props} name="key" label="Answer key" />
      </div>
      <Choices
        label="Worked solutions"
        {...bound(props, 'worked')}
        options={[
          ['none', 'None'],
          ['first', 'First puzzle'],
          ['all', 'All'],
        ]}
      />
      {props.form.worked !== 'none' && (
        <Switch {...props} name="isPlain" label="Plain style for children: no pencil marks" />
      )}
    </Section>
  );
}

function WordFields({ form, change }: FormProps): JSX.Element {
  return (
    <details class="print-words">
      <summary>Translate the other words</summary>
      <div class="print-pair">
        {Object.entries(wordsIn()).map(([name, english]) => (
          <Field key={name} label={`Word for “${english}”`}>
            <input
              class="input"
              dir="auto"
              value={form.words[name as keyof Words] ?? ''}
              onInput={(event) => change({ words: { ...form.words, [name]: event.currentTarget.value } })}
            />
          </Field>
        ))}
      </div>
    </details>
  );
}

function FontChoice({ files = [], removed, isUnsaved, add, remove, restore }: Fonts): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const choose = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    setFailure(undefined);
    await add(Array.from(input.files ?? [])).catch(() => setFailure('That file could not be read.'));
    input.value = '';
  };
  return (
    <>
      <Field label="A font for other scripts, such as Chinese or Hindi">
        <input class="input" type="file" accept=".ttf,.otf,.ttc" multiple onChange={choose} />
      </Field>
      {files.length > 0 && (
        <Button small icon="close" data-once onClick={remove}>
          Remove {files.map(({ name }) => name).join(', ')}
        </Button>
      )}
      {removed.length > 0 && (
        <Button small icon="undo" data-once onClick={restore}>
          Put back {removed.join(', ')}
        </Button>
      )}
      {(failure || isUnsaved) && (
        <div role="alert">
          <Notice tone="warning">
            {failure ??
              'This browser’s storage is full or blocked, so the font will last only until the page closes.'}
          </Notice>
        </div>
      )}
    </>
  );
}

export function LanguageChoices({ fonts, ...props }: FormProps & { fonts: Fonts }): JSX.Element {
  const { rules } = props.form;
  return (
    <Section title="Rules and language">
      <Choices
        label="Rules"
        {...bound(props, 'rules')}
        options={[
          ['built-in', 'In English'],
          ['own', 'My own text'],
          ['none', 'No rules'],
        ]}
      />
      {rules === 'own' && <TextField {...props} name="rulesText" label="Rules text" rows={5} />}
      {rules !== 'none' && <Switch {...props} name="example" label="Pictured example" />}
      <WordFields {...props} />
      <FontChoice {...fonts} />
    </Section>
  );
}

export function LinkChoices(props: FormProps): JSX.Element {
  const { link, baseUrl } = props.form;
  return (
    <Section title="Links to the game">
      <Choices
        label="With each puzzle"
        {...bound(props, 'link')}
        options={[
          ['none', 'No link'],
          ['qr', 'QR code'],
          ['text', 'Address'],
        ]}
      />
      {link !== 'none' && (
        <TextField {...props} name="baseUrl" label="Where the game is hosted" inputMode="url" />
      )}
      {link !== 'none' && /^https?:\/\/(localhost|127\.|\[::1\])/i.test(baseUrl) && (
        <p class="print-note">
          This address works only on this computer. Pupils need one that they can reach.
        </p>
      )}
    </Section>
  );
}
