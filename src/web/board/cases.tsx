import './cases.css';
import type { JSX } from 'preact';
import { EMPTY, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { describingWords } from '../../language/areas/describing.ts';
import type { Case } from '../../model/step.ts';
import { local } from '../language.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/icon.tsx';
import { Glyph, towerStyle } from './lot.tsx';

/** The clues before the first cell and after the last, if the cells are a whole row or column. */
function cluesAround({ size, left, right, top, bottom }: Puzzle, { cells }: Case): (number | undefined)[] {
  const [{ row, col }] = cells;
  if (cells.length < size) return [];
  if (cells.every((cell) => cell.row === row)) return [left?.[row], right?.[row]];
  return cells.every((cell) => cell.col === col) ? [top?.[col], bottom?.[col]] : [];
}

function CaseRow({ puzzle, shown }: { puzzle: Puzzle; shown: Case }): JSX.Element {
  const [before, after] = cluesAround(puzzle, shown).map((clue) => (clue ? <b>{clue}</b> : null));
  return (
    <div class={classes('case', shown.fits ? 'fits' : 'fails')}>
      {before}
      {shown.heights.map((height, at) => (
        <span key={at} style={towerStyle(Math.max(0, height) / tallestHeight(puzzle))}>
          {height > 0 && <i />}
          {height === EMPTY ? '·' : <Glyph puzzle={puzzle} value={height} />}
        </span>
      ))}
      {after}
      <Icon name={shown.fits ? 'tick' : 'close'} />
    </div>
  );
}

/** Each case of a reason as a small row of towers. The reason's text tells the same to a screen reader. */
export function Cases({
  puzzle,
  cases = [],
}: {
  puzzle: Puzzle;
  cases?: readonly Case[];
}): JSX.Element | null {
  if (cases.length === 0) return null;
  const cellName = local(describingWords).cell;
  const stretchOf = ({ cells }: Case): string =>
    `${cellName(cells[0])} → ${cellName(cells[cells.length - 1])}`;
  return (
    <div class="cases" aria-hidden="true">
      {cases.map((shown, at) => (
        <>
          {(at === 0 || stretchOf(cases[at - 1]) !== stretchOf(shown)) && <small>{stretchOf(shown)}</small>}
          <CaseRow puzzle={puzzle} shown={shown} />
        </>
      ))}
    </div>
  );
}
