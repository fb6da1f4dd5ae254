import './finish.css';
import type { JSX } from 'preact';
import { LIBRARY_LENGTH } from '../../collection/numbers.ts';
import { tallestHeight } from '../../data/puzzle.ts';
import { finishWords } from '../../language/areas/app/finish.ts';
import { shellWords } from '../../language/areas/app/shell.ts';
import { describeKind, kindOf } from '../../model/describe.ts';
import { isTechniqueId } from '../../model/techniques.ts';
import { dailyNumber } from '../../play/daily.ts';
import { bestTime, clockText, contestOf } from '../../play/results.ts';
import { language, local, paragraph } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { thenToBoard } from './focus.ts';
import { openDialog } from './state/dialog.ts';
import { deal, openNumber, practise } from './state/opening.ts';
import { playAgain } from './state/reopening.ts';
import { game, gameId, position, seconds } from './state/session.ts';
import { listResults, loadResult } from './state/shelf.ts';

const MOST_BUILDINGS = 16;
const ROCKETS = [18, 52, 82, 35, 68];

/** The player's own heights along a waterfront at night, under fireworks. */
function Skyline(): JSX.Element {
  const { puzzle, grid } = position.value;
  const heights = grid
    .flat()
    .filter((height) => height > 0)
    .slice(0, MOST_BUILDINGS);
  return (
    <div class="night" aria-hidden="true">
      {ROCKETS.map((left, at) => (
        <i key={left} style={{ left: `${left}%`, '--at': at }} />
      ))}
      {heights.map((height, at) => (
        <b key={at} style={{ '--rise': height / tallestHeight(puzzle), '--at': at }} />
      ))}
    </div>
  );
}

function verdict(): string {
  const { puzzle, level, assists, technique } = game.value;
  const words = local(finishWords);
  const contest = { kind: describeKind(puzzle, language.value), level };
  if (technique) return words.wasPractice;
  if (assists > 0) return words.hadHelp(assists);
  const results = listResults();
  const best = bestTime(
    [...results.values()].filter((other) => contestOf(other) === contestOf({ kind: kindOf(puzzle), level })),
  );
  if (best === undefined || Math.floor(seconds.value) <= best) return words.isBest(contest);
  return words.isNotBest(contest, clockText(best));
}

/** More of the same: the technique being practised, or the collection's next unsolved number. */
function playNext(): Promise<unknown> {
  const { technique, number = LIBRARY_LENGTH } = game.value;
  let next = number + 1;
  while (loadResult(String(next))) next++;
  if (technique && isTechniqueId(technique)) return practise(technique);
  return next <= LIBRARY_LENGTH ? openNumber(next) : deal();
}

export function Finish(): JSX.Element {
  const words = local(finishWords);
  const isDaily = game.value.number === dailyNumber(new Date());
  return (
    <>
      <Skyline key={gameId.value} />
      <div class="row onward">
        <Button kind="primary" onClick={thenToBoard(playNext)}>
          {words.next}
        </Button>
        <Button onClick={thenToBoard(playAgain)}>{words.again}</Button>
        <Button onClick={() => openDialog('share')}>{local(shellWords).share}</Button>
      </div>
      <p>
        {paragraph(isDaily && words.wasDaily, verdict())}{' '}
        <span class="muted">{words.total(listResults().size)}</span>
      </p>
    </>
  );
}
