// Puts paragraphs of remarks into words: each lesson once, only the notes that are used, and the key moves marked.
import { type Cell, LEVELS } from '../../data/puzzle.ts';
import { phrasesFor } from '../../language/en/reasons/index.ts';
import { letterFor, paragraphOf } from '../../language/en/reasons/moves.ts';
import { listBits } from '../../model/bits.ts';
import type { Highlight, Move, WalkthroughOptions } from '../../model/step.ts';
import { listTechniques, techniqueOf } from '../../model/techniques.ts';
import type { Loss } from '../core/notes.ts';
import type { Scene } from '../telling/scene.ts';
import { joined, type Remark } from './remarks.ts';

export interface Paragraph {
  remarks: Remark[];
  /** The candidates that the cells written by its end leave. Only those are worth a note. */
  open: Int32Array;
}

const MOST_KEY_MOVES = 3;

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function together(all: readonly Highlight[]): Omit<Highlight, 'lineNotes'> {
  const sights = [
    ...new Map(
      all.flatMap((each) => each.sights ?? []).map((sight) => [JSON.stringify(sight.clue), sight]),
    ).values(),
  ];
  const cases = all.flatMap((each) => each.cases ?? []);
  const links = all.flatMap((each) => each.links ?? []);
  return {
    cells: distinct(all.flatMap(({ cells }) => cells)),
    focus: distinct(all.flatMap(({ focus }) => focus)),
    clues: distinct(all.flatMap(({ clues }) => clues)),
    ...(sights.length > 0 && { sights }),
    ...(cases.length > 0 && { cases }),
    ...(links.length > 0 && { links }),
  };
}

/** For each paragraph, its losses that a later one uses. */
function notesWorthKeeping(paragraphs: readonly Paragraph[], cellCount: number, keepsAll: boolean): Loss[][] {
  const used = new Int32Array(cellCount).fill(keepsAll ? -1 : 0);
  const kept = paragraphs.toReversed().map(({ remarks, open }) => {
    const { losses, premises, written } = joined(remarks);
    const notes = losses.map(({ cell, ranks }) => ({ cell, ranks: ranks & used[cell] & open[cell] }));
    for (const { cell, ranks } of premises) used[cell] |= ranks;
    for (const { cell } of written) used[cell] = -1;
    return notes;
  });
  return kept.reverse();
}

/** The hardest moves, and among equals those after which most cells fall. */
function markKeyMoves(moves: readonly Move[]): void {
  const isRoutine = ({ techniques }: Move): boolean => techniques.every((id) => id.endsWith('-single'));
  const weighed = moves.flatMap((move, at) => {
    const next = moves.findIndex((other, later) => later > at && !isRoutine(other));
    const filled = moves.slice(at, next < 0 ? undefined : next).flatMap(({ place }) => place).length;
    const level = LEVELS.indexOf(techniqueOf(move.techniques[0]).level);
    return isRoutine(move) || filled === 0
      ? []
      : { move, weight: (1 + level) * Math.sqrt(filled) * move.text.length };
  });
  const count = Math.min(MOST_KEY_MOVES, Math.ceil(weighed.length / 4));
  for (const { move } of weighed.sort((a, b) => b.weight - a.weight).slice(0, count)) move.isKey = true;
}

export function movesOf(
  see: Scene,
  paragraphs: readonly Paragraph[],
  { style, until }: WalkthroughOptions,
): Move[] {
  const order = listTechniques().map(({ id }) => id);
  const notes = notesWorthKeeping(paragraphs, see.notes.masks.length, until === 'placement');
  const taught = new Set<string>();
  const moves = paragraphs.map(({ remarks }, at): Move => {
    const { techniques, shown, written } = joined(remarks);
    const letters: (Cell & { letter: string })[] = [];
    const letterOf = ({ row, col }: Cell): string => {
      const known = letters.find((each) => each.row === row && each.col === col);
      return (known ?? letters[letters.push({ row, col, letter: letterFor(letters.length, see.say) }) - 1])
        .letter;
    };
    const say = style === 'plain' ? phrasesFor({ ...see.say.setting, letterOf }) : see.say;
    const remove = notes[at].flatMap(({ cell, ranks }) =>
      listBits(ranks).map((rank) => see.mark(cell, rank)),
    );
    const used = order.filter((id) => techniques.includes(id)).reverse();
    return {
      ...paragraphOf(
        remarks.map((remark) => remark.word(say)),
        taught,
      ),
      techniques: used,
      code: remarks.find((remark) => remark.techniques[0] === used[0])?.code ?? techniqueOf(used[0]).code,
      place: written.map(({ cell, rank }) => see.mark(cell, rank)),
      remove: style === 'plain' ? [] : remove,
      isKey: false,
      ...together(shown),
      ...(style === 'plain' && { letters }),
    };
  });
  if (until !== 'placement') markKeyMoves(moves);
  return moves;
}
