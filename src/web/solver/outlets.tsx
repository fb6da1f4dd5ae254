// The ways out of the workbench: into the game, the city, a link or a file.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWords } from '../../language/areas/app/shell.ts';
import { solverWords } from '../../language/areas/app/solver.ts';
import { local } from '../language.ts';
import { ShareForm } from '../share/share-form.tsx';
import { gameLink } from '../shell/address.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useWork } from '../worker/use-work.ts';
import { ExportForm } from './export-form.tsx';
import type { Bench } from './state/bench.ts';
import type { Contents } from './state/contents.ts';
import { SEARCH_MS } from './use-verdict.ts';

const CityView = lazy(async () => (await import('../city/city-view.tsx')).CityView);

function City({ puzzle, entries }: Pick<Contents, 'puzzle' | 'entries'>): JSX.Element {
  const [isBuilt, setBuilt] = useState(false);
  const { result, error } = useWork(isBuilt && puzzle, (api) => api.check(puzzle, { timeoutMs: SEARCH_MS }));
  return (
    <>
      <div class="row">
        <Checkbox label={local(solverWords).outlets.buildSolution} checked={isBuilt} onChange={setBuilt} />
        <span class="muted" aria-live="polite">
          {result?.grids.length === 0 ? local(solverWords).outlets.noneFound : error}
        </span>
      </div>
      <CityView puzzle={puzzle} grid={result?.grids[0] ?? entries} />
    </>
  );
}

export function Outlets({ bench }: { bench: Bench }): JSX.Element {
  const { puzzle, entries, faults } = bench.contents.value;
  // Without its unfinished drawing it would leave as another puzzle.
  const disabled = faults.length > 0;
  const titles = {
    city: local(shellWords).cityView,
    share: local(shellWords).share,
    export: local(solverWords).outlets.export,
  };
  const [open, setOpen] = useState<'city' | 'share' | 'export'>();
  return (
    <div class="solver-outlets">
      <a class="button" href={disabled ? undefined : gameLink(puzzle)} aria-disabled={disabled}>
        <Icon name="play" />
        {local(solverWords).outlets.play}
      </a>
      <Button icon="cube" disabled={disabled} onClick={() => setOpen('city')}>
        {titles.city}
      </Button>
      <Button icon="link" disabled={disabled} onClick={() => setOpen('share')}>
        {titles.share}
      </Button>
      <Button icon="download" disabled={disabled} onClick={() => setOpen('export')}>
        {titles.export}
      </Button>
      {open && !disabled && (
        <Dialog title={titles[open]} wide={open === 'city'} onClose={() => setOpen(undefined)}>
          {open === 'city' && <City puzzle={puzzle} entries={bench.view.value?.entries ?? entries} />}
          {open === 'share' && <ShareForm puzzle={puzzle} fromSolver />}
          {open === 'export' && <ExportForm puzzle={puzzle} />}
        </Dialog>
      )}
    </div>
  );
}
