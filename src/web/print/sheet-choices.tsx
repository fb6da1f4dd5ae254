import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printWords } from '../../language/areas/app/print.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { LANGUAGES } from '../../language/languages.ts';
import { PER_PAGE_CHOICES, type Words, wordsIn } from '../../print/options.ts';
import { language, local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Field, optionsOf, Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { bound, FilesButton, type FormProps, Section, Switch, TextField } from './controls.tsx';
import type { PaperChoice } from './form.ts';
import type { Fonts } from './kept-fonts.ts';

const SHEET_PAPERS: readonly PaperChoice[] = ['a4', 'letter', 'a5', 'other'];
const BOOK_PAPERS: readonly PaperChoice[] = ['6x9in', '8x10in', 'a5', 'other'];

function PaperChoices(props: FormProps): JSX.Element {
  const words = local(printWords).page;
  const { book } = props.form;
  const paper = bound(props, book ? 'bookPaper' : 'paper');
  const options = (book ? BOOK_PAPERS : SHEET_PAPERS).map((name) => [name, words.papers[name]] as const);
  return (
    <>
      <Choices label={words.paper} {...paper} options={options} />
      {paper.value === 'other' && (
        <TextField {...props} name="otherPaper" label={words.otherPaper} placeholder="170x240mm" />
      )}
    </>
  );
}

export function PageChoices(props: FormProps): JSX.Element {
  const words = local(printWords).page;
  const { book, worked } = props.form;
  const perPage = PER_PAGE_CHOICES.map((count) => [count, String(count)] as const);
  return (
    <Section title={words.title} open>
      {!book && (
        <TextField {...props} name="title" label={words.heading} placeholder={local(shellWords).name} />
      )}
      <PaperChoices {...props} />
      <Choices
        label={words.perPage}
        {...bound(props, 'perPage')}
        options={[[0, words.bestFit], ...perPage]}
      />
      <div class="print-pair">
        <TextField
          {...props}
          name="cellMm"
          label={words.cellMm}
          placeholder={words.fillPage}
          inputMode="decimal"
        />
        <TextField
          {...props}
          name="firstNumber"
          label={words.firstNumber}
          placeholder="1"
          inputMode="numeric"
        />
      </div>
      <div class="print-pair">
        {!book && <Switch {...props} name="nameLine" label={words.nameLine} />}
        <Switch {...props} name="numbers" label={words.numbers} />
        <Switch {...props} name="levels" label={words.levels} />
        <Switch {...props} name="key" label={words.key} />
        {props.form.source === 'own' && <Switch {...props} name="credits" label={words.credits} />}
      </div>
      <Choices label={words.worked} {...bound(props, 'worked')} options={optionsOf(words.workedKinds)} />
      {worked !== 'none' && <Switch {...props} name="isPlain" label={words.plain} />}
    </Section>
  );
}

function WordFields({ form, change }: FormProps): JSX.Element {
  const words = local(printWords).wording;
  return (
    <details class="print-words">
      <summary>{words.words}</summary>
      <div class="print-pair">
        {Object.entries(wordsIn(language.value)).map(([name, word]) => (
          <Field key={name} label={words.wordFor(word)}>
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
  const { wording: words, unreadableFile } = local(printWords);
  const [failure, setFailure] = useState<string>();
  const choose = async (chosen: File[]): Promise<void> => {
    setFailure(undefined);
    await add(chosen).catch(() => setFailure(unreadableFile));
  };
  return (
    <>
      <FilesButton label={words.font} accept=".ttf,.otf,.ttc" onChoose={choose} />
      {files.length > 0 && (
        <Button small icon="close" data-once onClick={remove}>
          {words.removeFonts(files.map(({ name }) => name))}
        </Button>
      )}
      {removed.length > 0 && (
        <Button small icon="undo" data-once onClick={restore}>
          {words.restoreFonts(removed)}
        </Button>
      )}
      {(failure || isUnsaved) && (
        <div role="alert">
          <Notice tone="warning">{failure ?? words.fontNotKept}</Notice>
        </div>
      )}
    </>
  );
}

export function LanguageChoices({ fonts, ...props }: FormProps & { fonts: Fonts }): JSX.Element {
  const words = local(printWords).wording;
  const { rules } = props.form;
  return (
    <Section title={words.title}>
      <Select
        label={words.language}
        {...bound(props, 'lang')}
        options={[['', words.appLanguage], ...optionsOf(LANGUAGES)]}
      />
      <Choices label={words.rules} {...bound(props, 'rules')} options={optionsOf(words.ruleSources)} />
      {rules === 'own' && <TextField {...props} name="rulesText" label={words.rulesText} rows={5} />}
      {rules !== 'none' && <Switch {...props} name="example" label={words.example} />}
      <WordFields {...props} />
      <FontChoice {...fonts} />
    </Section>
  );
}

export function LinkChoices(props: FormProps): JSX.Element {
  const words = local(printWords).links;
  const { link, baseUrl } = props.form;
  return (
    <Section title={words.title}>
      <Choices label={words.link} {...bound(props, 'link')} options={optionsOf(words.kinds)} />
      {link !== 'none' && <TextField {...props} name="baseUrl" label={words.baseUrl} inputMode="url" />}
      {link !== 'none' && /^https?:\/\/(localhost|127\.|\[::1\])/i.test(baseUrl) && (
        <p class="print-note">{words.onlyHere}</p>
      )}
    </Section>
  );
}
