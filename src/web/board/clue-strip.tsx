import type { JSX } from 'preact';
import type { Cell, Puzzle, Side } from '../../data/puzzle.ts';
import { boardWords } from '../../language/areas/app/board.ts';
import { local } from '../language.ts';
import { classes } from '../ui/classes.ts';
import type { Highlights } from './highlights.ts';
import { type ClueSlot, isSameCell, placeOfClue } from './places.ts';

interface ClueStripProps {
  puzzle: Puzzle;
  side: Side;
  /** Each clue's element gets the id `<idPrefix>-<side>-<index>`. */
  idPrefix: string;
  highlights: Highlights;
  selected?: Cell;
  editable: boolean;
  onPress?: (slot: ClueSlot) => void;
}

function ClueToken({ index, ...props }: ClueStripProps & { index: number }): JSX.Element {
  const { puzzle, side, idPrefix, highlights, selected, editable, onPress } = props;
  const value = puzzle[side]?.[index] ?? 0;
  if (value === 0 && !editable) return <span />;
  const isIn = (slots: readonly ClueSlot[] = []): boolean =>
    slots.some((slot) => slot.side === side && slot.index === index);
  const place = placeOfClue(puzzle.size, { side, index });
  const state = isIn(highlights.brokenClues) ? 'broken' : isIn(highlights.metClues) ? 'met' : undefined;
  const isSelected = isSameCell(selected, place);
  const shared = {
    id: `${idPrefix}-${side}-${index}`,
    class: classes(
      'clue',
      state,
      isIn(highlights.clues) && 'lit',
      isSelected && 'selected',
      !value && 'blank',
    ),
    'aria-label': local(boardWords).clue({ side, index, value, state }),
    'data-row': place.row,
    'data-col': place.col,
  };
  const face = <span class="clue-face">{value || ''}</span>;
  if (!editable && !onPress) {
    return (
      <span role="img" {...shared}>
        {face}
      </span>
    );
  }
  return (
    <button
      type="button"
      tabIndex={isSelected ? 0 : -1}
      onClick={() => onPress?.({ side, index })}
      {...shared}
    >
      {face}
    </button>
  );
}

export function ClueStrip(props: ClueStripProps): JSX.Element {
  return (
    <div class={`clues clues-${props.side}`}>
      {Array.from({ length: props.puzzle.size }, (_, index) => (
        <ClueToken key={index} index={index} {...props} />
      ))}
    </div>
  );
}
