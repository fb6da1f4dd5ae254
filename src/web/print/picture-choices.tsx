import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Exercise } from '../../print/exercise.ts';
import type { PictureOptions } from '../../print/picture.ts';
import type { PaletteName } from '../../render/palette.ts';
import { download } from '../download.ts';
import { Button } from '../ui/button.tsx';
import { Choices, Select } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Cancelled, messageOf, useChannel } from '../worker/client.ts';
import { fileName } from './actions.tsx';
import { Section } from './controls.tsx';

export function PictureChoices({
  exercises = [],
  title,
}: {
  exercises?: readonly Exercise[];
  title: string;
}): JSX.Element {
  const channel = useChannel();
  const [chosen, setChosen] = useState(0);
  const [picture, setPicture] = useState<PictureOptions['picture']>('puzzle');
  const [palette, setPalette] = useState<PaletteName>('print');
  const [error, setError] = useState<string>();
  const index = Math.min(chosen, exercises.length - 1);

  async function save(): Promise<void> {
    setError(undefined);
    try {
      const svg = await channel.run((api) => api.drawPicture(exercises[index], { picture, palette, title }));
      download(fileName(`${title || 'skyscrapers'} ${picture}`, 'svg'), svg, 'image/svg+xml');
    } catch (cause) {
      if (!(cause instanceof Cancelled)) setError(messageOf(cause));
    }
  }

  return (
    <Section title="One picture, for slides">
      <Choices
        label="Picture"
        value={picture}
        onChange={setPicture}
        options={[
          ['puzzle', 'Puzzle'],
          ['solution', 'Solution'],
          ['city', 'City'],
        ]}
      />
      <div class="print-pair">
        <Select
          label="Of"
          value={index}
          onChange={setChosen}
          options={exercises.map((_, at) => [at, `Puzzle ${at + 1}`])}
        />
        <Select
          label="Colours"
          value={palette}
          onChange={setPalette}
          options={[
            ['print', 'Black and white'],
            ['light', 'Day'],
            ['dark', 'Night'],
          ]}
        />
      </div>
      <Button icon="download" disabled={index < 0} onClick={save}>
        Download SVG
      </Button>
      {error && (
        <div role="alert">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
    </Section>
  );
}
