import './picture.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { pictureWords } from '../../language/areas/app/picture.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { scanningWords } from '../../language/areas/scanning.ts';
import { pictureError } from '../../picture/errors.ts';
import { summaryOf } from '../../picture/summary.ts';
import type { PictureOptions, PictureReading } from '../../picture/types.ts';
import { clueAt } from '../board/places.ts';
import { language, local, paragraph } from '../language.ts';
import { messageOf } from '../message.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { CornerPicker } from './corners.tsx';
import { type Mending, mendingOf, type Scanned } from './mending.ts';
import type { Scan } from './picture-worker.ts';
import { Reader } from './reader.ts';
import { Review } from './review.tsx';

export interface PictureDialogProps {
  file: File;
  /** While it is closed it keeps the reading, with what was mended. */
  isOpen: boolean;
  onClose: () => void;
  onTake: (scanned: Scanned, wantsHint: boolean) => void;
}

function Remarks({ mending, reader }: { mending: Mending; reader: Reader }): JSX.Element {
  const { puzzle, doubts } = mending;
  const [judged, setJudged] = useState<{ puzzle: object; verdict: PictureReading['verdict'] }>();
  useEffect(() => {
    reader
      .run((api) => api.verdictOn(puzzle))
      .catch(() => 'unknown' as const)
      .then((verdict) => setJudged({ puzzle, verdict }));
  }, [puzzle]);
  const verdict = judged?.puzzle === puzzle ? judged.verdict : undefined;
  const { placesToCheck, verdicts } = local(scanningWords);
  const places = doubts.map((place) => clueAt(puzzle.size, place) ?? place);
  return (
    <div role="status" class="stack picture-remarks">
      <Notice tone={verdict === 'unique' ? 'good' : verdict ? 'warning' : 'info'}>
        {paragraph(messageOf(summaryOf(mending, language.value)), verdict && messageOf(verdicts[verdict]))}
      </Notice>
      {places.length > 0 && (
        <Notice tone="warning">
          {paragraph(messageOf(placesToCheck(places)), local(pictureWords).howToMend)}
        </Notice>
      )}
    </div>
  );
}

/** Shows what was read from a picture, for mending. The page's draft is not touched until the reading is taken. */
export function PictureDialog({ file, isOpen, onClose, onTake }: PictureDialogProps): JSX.Element | null {
  const reader = useMemo(() => new Reader(), []);
  const [options, setOptions] = useState<PictureOptions>({});
  const [outcome, setOutcome] = useState<{ options: PictureOptions; scan?: Scan; fault?: unknown }>();
  const [mending, setMending] = useState<Mending>();
  const [isPlacing, setPlacing] = useState(false);
  useEffect(() => () => reader.close(), []);
  useEffect(() => {
    reader
      .run((api) => api.scan(file, options))
      .then(
        (scan) => {
          setMending(scan.found && mendingOf(scan.found.reading));
          setPlacing(false);
          setOutcome({ options, scan });
        },
        (error) => setOutcome({ options, fault: error }),
      );
  }, [options]);
  if (!isOpen) return null;

  const { scan, fault } = outcome?.options === options ? outcome : { scan: undefined, fault: undefined };
  const words = local(pictureWords);
  const found = scan?.found;
  return (
    <Dialog title={words.title} wide onClose={onClose}>
      {!scan && !fault && (
        <p role="status">
          <Spinner /> {words.reading}
        </p>
      )}
      {(Boolean(fault) || (scan && !found)) && (
        <div role="alert">
          <Notice tone={fault ? 'bad' : 'warning'}>
            {messageOf(fault ?? pictureError('grid-not-found'))}
          </Notice>
        </div>
      )}
      {scan && (isPlacing || !found) && (
        <CornerPicker scan={scan} onRead={setOptions} onBack={found && (() => setPlacing(false))} />
      )}
      {found && mending && !isPlacing && (
        <Review
          straight={found.straight}
          mending={mending}
          onChange={setMending}
          remarks={<Remarks mending={mending} reader={reader} />}
        >
          <Button small kind="quiet" onClick={() => setPlacing(true)}>
            {words.moveCorners}
          </Button>
          <div class="picture-actions">
            <Button kind="primary" icon="bulb" onClick={() => onTake(mending, true)}>
              {local(shellWords).hint}
            </Button>
            <Button onClick={() => onTake(mending, false)}>{words.use}</Button>
          </div>
        </Review>
      )}
    </Dialog>
  );
}
