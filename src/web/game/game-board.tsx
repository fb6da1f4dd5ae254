import type { JSX } from 'preact';
import { type Cell, listGivens } from '../../data/puzzle.ts';
import { gameWords } from '../../language/areas/app/game.ts';
import type { Candidates } from '../../model/step.ts';
import { breachesOf, clashesOf, judgeClues } from '../../play/judge.ts';
import { shownCandidates } from '../../play/moves.ts';
import { Board } from '../board/board.tsx';
import { type Highlights, linkedMarks } from '../board/highlights.ts';
import { type ClueSlot, isSameCell } from '../board/places.ts';
import { local } from '../language.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { thenToBoard } from './focus.ts';
import { advice, hintFrame } from './state/coach.ts';
import { armed, pressBoard, selected, togglePause } from './state/input.ts';
import { onBoardKey } from './state/keyboard.ts';
import { gameId, outcome, paused, position } from './state/session.ts';
import { hasRoomForButtons, settings, style } from './state/settings.ts';

/** Every cell that holds the armed digit, or else the selected cell's height. */
function cellsLikeTheChosen(): Cell[] {
  const { puzzle, grid } = position.value;
  const digit = settings.value.digitFirst ? armed.value : undefined;
  const chosen = digit ?? (selected.value && grid[selected.value.row]?.[selected.value.col]);
  if (outcome.value !== 'open') return [];
  return listGivens({ size: puzzle.size, givens: grid }).filter(({ value }) => value === chosen);
}

function currentHighlights(): Highlights {
  const given = advice.value;
  if (hintFrame.value) return hintFrame.value.highlights;
  if (given?.kind === 'mistakes') {
    const deleted = given.right.filter((mark) => !given.wrong.some((cell) => isSameCell(cell, mark)));
    // A missing note is shown by its cell alone, which does not give the answer away.
    return style.value.classic ? { errors: given.wrong, missing: deleted } : { errors: given.right };
  }
  const matches = cellsLikeTheChosen();
  if (!settings.value.showRules) return { matches };
  const { met, broken } = judgeClues(position.value);
  return {
    matches,
    clashes: clashesOf(position.value),
    breaches: breachesOf(position.value),
    metClues: met,
    brokenClues: broken,
  };
}

/**
 * A hint lends its candidates to the cells that it is about, even where the player keeps no notes. A walkthrough
 * argues without notes, so it lends only those that it strikes out or links.
 */
function currentCandidates(): Candidates {
  const own = shownCandidates(position.value, style.value.classic);
  const [given, frame] = [advice.value, hintFrame.value];
  if (given?.kind !== 'hint' || !frame || given.depth === 'where') return own;
  const { area = [], cells = [], remove = [], place = [], errors = [] } = frame.highlights;
  const looked = given.isWalkthrough ? [] : [...area, ...cells, ...place, ...errors];
  const concerned: Cell[] = [...looked, ...remove, ...linkedMarks(frame.highlights)];
  return own.map((values, row) =>
    values.map((notes, col) => {
      const isShown = notes.length > 0 || concerned.some((cell) => isSameCell(cell, { row, col }));
      return isShown ? (frame.candidates[row]?.[col] ?? []) : notes;
    }),
  );
}

export function GameBoard({ onCluePress }: { onCluePress?: (slot: ClueSlot) => void }): JSX.Element {
  const { puzzle, grid } = position.value;
  const isPlaying = outcome.value === 'open';
  return (
    <div
      class={classes('stage', paused.value && 'paused', !hasRoomForButtons.value && 'large', outcome.value)}
    >
      <Board
        key={gameId.value}
        puzzle={puzzle}
        entries={grid}
        candidates={currentCandidates()}
        highlights={currentHighlights()}
        coordinates={advice.value !== undefined}
        selected={isPlaying ? selected.value : undefined}
        candidateButtons={style.value.classic && isPlaying}
        onSelect={(cell) => {
          selected.value = cell;
        }}
        onKey={onBoardKey}
        onPress={pressBoard}
        onCluePress={onCluePress}
      />
      {paused.value && (
        <div class="curtain card">
          <h2>{local(gameWords).paused}</h2>
          <Button kind="primary" icon="play" onClick={thenToBoard(togglePause)}>
            {local(gameWords).resume}
          </Button>
        </div>
      )}
    </div>
  );
}
