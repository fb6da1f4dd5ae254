import type { JSX } from 'preact';
import { PER_PAGE_CHOICES, WORDS, type Words } from '../../print/options.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field } from '../ui/fields.tsx';
import { bound, type FormProps, Section, Switch, TextField } from './controls.tsx';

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
    </Section>
  );
}

function WordFields({ form, change }: FormProps): JSX.Element {
  return (
    <details class="print-words">
      <summary>Translate the other words</summary>
      <div class="print-pair">
        {Object.entries(WORDS).map(([name, english]) => (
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

interface FontProps {
  fonts: readonly File[];
  onFonts: (fonts: File[]) => void;
}

export function LanguageChoices({ fonts, onFonts, ...props }: FormProps & FontProps): JSX.Element {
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
      <Field label="A font for other scripts, such as Chinese or Hindi">
        <input
          key={fonts.length === 0}
          class="input"
          type="file"
          accept=".ttf,.otf,.ttc"
          multiple
          onChange={(event) => onFonts([...fonts, ...Array.from(event.currentTarget.files ?? [])])}
        />
      </Field>
      {fonts.length > 0 && (
        <Button small icon="close" onClick={() => onFonts([])}>
          Remove {fonts.map(({ name }) => name).join(', ')}
        </Button>
      )}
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
