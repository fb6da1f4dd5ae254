import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { printWords } from '../../language/areas/app/print.ts';
import { knownLanguage } from '../../language/languages.ts';
import { placeOn, type Sheet } from '../../print/exercise.ts';
import type { Settings } from '../../print/options.ts';
import { download } from '../download.ts';
import { language, local } from '../language.ts';
import { messageOf } from '../message.ts';
import { Button } from '../ui/button.tsx';
import { Choices, optionsOf, Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Cancelled, useChannel } from '../worker/client.ts';
import { useWork } from '../worker/use-work.ts';
import { fileName } from './actions.tsx';
import { bound, type FormProps, Section } from './controls.tsx';
import { SvgImage } from './preview.tsx';

interface Props extends FormProps {
  /** As they are printed, so that "Puzzle 1" is the sheet's first. */
  sheets?: readonly Sheet[];
  settings?: Settings;
}

function Picture({ sheets = [], settings, ...props }: Props): JSX.Element {
  const words = local(printWords).pictures;
  const { picture, palette, lang } = props.form;
  const [chosen, setChosen] = useState(0);
  const entries = sheets.flatMap((sheet) =>
    sheet.exercises.map((exercise, at) => ({ exercise, name: words.puzzleName(placeOn(sheet, at)) })),
  );
  const at = Math.min(chosen, entries.length - 1);
  const { title, cellMm, firstNumber = 1 } = settings ?? {};
  const options = { picture, palette, title, cellMm, lang: knownLanguage(lang) ?? language.value };
  const { result, latest, error } = useWork(
    at >= 0 && { exercise: entries[at].exercise, options },
    (api, { exercise }) => api.drawPicture(exercise, options),
  );
  const channel = useChannel();
  const [failure, setFailure] = useState<string>();
  useEffect(() => setFailure(undefined), [result]);
  const name = `${title || 'skyscrapers'} ${picture}`;
  const saveAll = async (): Promise<void> => {
    const exercises = entries.map(({ exercise }) => exercise);
    try {
      const zip = await channel.run((api) => api.zipPictures(exercises, firstNumber, options));
      download(fileName(name, 'zip'), zip, 'application/zip');
    } catch (cause) {
      if (!(cause instanceof Cancelled)) setFailure(messageOf(cause));
    }
  };
  return (
    <>
      <Choices label={words.picture} {...bound(props, 'picture')} options={optionsOf(words.kinds)} />
      <div class="print-pair">
        <Select
          label={words.of}
          value={at}
          onChange={setChosen}
          options={entries.map((entry, index) => [index, entry.name])}
        />
        <Select label={words.palette} {...bound(props, 'palette')} options={optionsOf(words.palettes)} />
      </div>
      {latest && (
        <SvgImage class="print-picture" svg={latest} description={words.description} isStale={!result} />
      )}
      <Button
        icon="download"
        data-once
        disabled={!result}
        onClick={() => result && download(fileName(name, 'svg'), result, 'image/svg+xml')}
      >
        {words.download}
      </Button>
      {entries.length > 1 && (
        <Button icon="download" data-once disabled={!result} onClick={saveAll}>
          {words.downloadAll(entries.length)}
        </Button>
      )}
      {(error || failure) && (
        <div role="alert">
          <Notice tone="bad">{error ?? failure}</Notice>
        </div>
      )}
    </>
  );
}

/** Nothing is drawn while the section is closed. */
export function PictureChoices(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <Section title={local(printWords).pictures.title} open={isOpen} onToggle={setOpen}>
      {isOpen && <Picture {...props} />}
    </Section>
  );
}
