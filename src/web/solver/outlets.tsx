// The ways out of the workbench: into the game, the city, a link or a file.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameLink, solverLink } from '../shell/address.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Choices } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { useWork } from '../worker/use-work.ts';
import { ExportForm } from './export-form.tsx';
import type { Bench } from './state/bench.ts';
import type { Contents } from './state/contents.ts';
import { SEARCH_MS } from './use-verdict.ts';

const CityView = lazy(async () => (await import('../city/city-view.tsx')).CityView);

const DESTINATIONS = [
  ['game', 'The game'],
  ['solver', 'This page'],
] as const;

function City({ puzzle, entries }: Pick<Contents, 'puzzle' | 'entries'>): JSX.Element {
  const [isBuilt, setBuilt] = useState(false);
  const { result, error } = useWork(isBuilt && puzzle, (api) => api.check(puzzle, { timeoutMs: SEARCH_MS }));
  return (
    <>
      <div class="row">
        <Checkbox label="Build a solution" checked={isBuilt} onChange={setBuilt} />
        <span class="muted" aria-live="polite">
          {result?.grids.length === 0 ? 'None was found.' : error}
        </span>
      </div>
      <CityView puzzle={puzzle} grid={result?.grids[0] ?? entries} />
    </>
  );
}

function Share({ puzzle }: Pick<Contents, 'puzzle'>): JSX.Element {
  const [destination, setDestination] = useState<'game' | 'solver'>('game');
  const url = destination === 'solver' ? solverLink(puzzle) : gameLink(puzzle);
  return (
    <>
      <p>The link carries the puzzle itself, without your answers.</p>
      <Choices label="It opens in" value={destination} options={DESTINATIONS} onChange={setDestination} />
      <LinkBox key={destination} url={url} />
    </>
  );
}

export function Outlets({ bench }: { bench: Bench }): JSX.Element {
  const { puzzle, entries, faults } = bench.contents.value;
  // Without its unfinished drawing it would leave as another puzzle.
  const disabled = faults.length > 0;
  const [open, setOpen] = useState<'3D view' | 'Share' | 'Export'>();
  return (
    <div class="solver-outlets">
      <a class="button" href={disabled ? undefined : gameLink(puzzle)} aria-disabled={disabled}>
        <Icon name="play" />
        Play it
      </a>
      <Button icon="cube" disabled={disabled} onClick={() => setOpen('3D view')}>
        3D view
      </Button>
      <Button icon="link" disabled={disabled} onClick={() => setOpen('Share')}>
        Share
      </Button>
      <Button icon="download" disabled={disabled} onClick={() => setOpen('Export')}>
        Export
      </Button>
      {open && !disabled && (
        <Dialog title={open} wide={open === '3D view'} onClose={() => setOpen(undefined)}>
          {open === '3D view' && <City puzzle={puzzle} entries={bench.view.value?.entries ?? entries} />}
          {open === 'Share' && <Share puzzle={puzzle} />}
          {open === 'Export' && <ExportForm puzzle={puzzle} />}
        </Dialog>
      )}
    </div>
  );
}
