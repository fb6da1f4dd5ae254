import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized } from '../../language/en/names.ts';
import { exerciseName } from '../../language/en/paper-phrases.ts';
import type { Sheet } from '../../print/exercise.ts';
import type { Settings } from '../../print/options.ts';
import { download } from '../download.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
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
  const { picture, palette } = props.form;
  const [chosen, setChosen] = useState(0);
  const entries = sheets.flatMap(({ label, exercises }) =>
    exercises.map((exercise, index) => ({
      exercise,
      name: capitalized(exerciseName({ sheet: label, index })),
    })),
  );
  const at = Math.min(chosen, entries.length - 1);
  const { title, cellMm } = settings ?? {};
  const { result, latest, error } = useWork(
    at >= 0 && { exercise: entries[at].exercise, options: { picture, palette, title, cellMm } },
    (api, { exercise, options }) => api.drawPicture(exercise, options),
  );
  const save = (svg: string): void =>
    download(fileName(`${title || 'skyscrapers'} ${picture}`, 'svg'), svg, 'image/svg+xml');
  return (
    <>
      <Choices
        label="Picture"
        {...bound(props, 'picture')}
        options={[
          ['puzzle', 'Puzzle'],
          ['solution', 'Solution'],
          ['city', 'City'],
        ]}
      />
      <div class="print-pair">
        <Select
          label="Of"
          value={at}
          onChange={setChosen}
          options={entries.map(({ name }, index) => [index, name])}
        />
        <Select
          label="Colours"
          {...bound(props, 'palette')}
          options={[
            ['print', 'Black and white'],
            ['light', 'Day'],
            ['dark', 'Night'],
          ]}
        />
      </div>
      {latest && <SvgImage class="print-picture" svg={latest} description="The picture" isStale={!result} />}
      <Button icon="download" data-once disabled={!result} onClick={() => result && save(result)}>
        Download SVG
      </Button>
      {error && (
        <div role="alert">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
    </>
  );
}

/** Nothing is drawn while the section is closed. */
export function PictureChoices(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <Section title="One picture, for slides" open={isOpen} onToggle={setOpen}>
      {isOpen && <Picture {...props} />}
    </Section>
  );
}
