import './picture.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { PICTURE_ERRORS } from '../../language/en/errors/picture.ts';
import { placesToCheck, SCAN_VERDICTS } from '../../language/en/scanning.ts';
import { summaryOf } from '../../picture/summary.ts';
import type { PictureOptions, PictureReading } from '../../picture/types.ts';
import { clueAt } from '../board/places.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice, Spinner } from '../ui/notice.tsx';
import { messageOf } from '../worker/client.ts';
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
  const places = doubts.map((place) => clueAt(puzzle.size, place) ?? place);
  return (
    <div role="status" class="stack picture-remarks">
      <Notice tone={verdict === 'unique' ? 'good' : verdict ? 'warning' : 'info'}>
        {messageOf(summaryOf(mending))} {verdict && messageOf(SCAN_VERDICTS[verdict])}
      </Notice>
      {places.length > 0 && (
        <Notice tone="warning">
          {messageOf(placesToCheck(places))} A key mends the selected place, and the arrow passes it.
        </Notice>
      )}
    </div>
  );
}

/** Shows what was read from a picture, for mending. The page's draft is not touched until the reading is taken. */
export function PictureDialog({ file, isOpen, onClose, onTake }: PictureDialogProps): JSX.Element | null {
  const reader = useMemo(() => new Reader(), []);
  const [options, setOptions] = useState<PictureOptions>({});
  const [outcome, setOutcome] = useState<{ options: PictureOptions; scan?: Scan; fault?: string }>();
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
        (error) => setOutcome({ options, fault: messageOf(error) }),
      );
  }, [options]);
  if (!isOpen) return null;

  const { scan, fault } = outcome?.options === options ? outcome : { scan: undefined, fault: undefined };
  const found = scan?.found;
  return (
    <Dialog title="Read a picture" wide onClose={onClose}>
      {!scan && !fault && (
        <p role="status">
          <Spinner /> Reading the picture, on this device…
        </p>
      )}
      {(fault || (scan && !found)) && (
        <div role="alert">
          <Notice tone={fault ? 'bad' : 'warning'}>
            {fault ?? messageOf(PICTURE_ERRORS['grid-not-found']())}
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
            Wrong grid? Move the corners
          </Button>
          <div class="picture-actions">
            <Button kind="primary" icon="bulb" onClick={() => onTake(mending, true)}>
              Hint
            </Button>
            <Button onClick={() => onTake(mending, false)}>Use this puzzle</Button>
          </div>
        </Review>
      )}
    </Dialog>
  );
}
