// Puts paragraphs of remarks into words: each lesson once, only the notes that are used, and the key moves marked.

import { type Cell, LEVELS } from '../../data/puzzle.ts';
import { phrasesFor } from '../../language/en/reasons/index.ts';
import { letterFor, paragraphOf } from '../../language/en/reasons/paragraphs.ts';
import type { Phrases } from '../../language/en/reasons/phrases.ts';
import { listBits } from '../../model/bits.ts';
import type { Highlight, Move, WalkthroughOptions } from '../../model/step.ts';
import { listTechniques, techniqueOf } from '../../model/techniques.ts';
import { ALL_RANKS, type Loss } from '../core/notes.ts';
import type { Scene } from '../telling/scene.ts';
import { inWords, joined, type Remark, wordCount } from './remark.ts';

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

/** Works backwards, so that each paragraph tells and notes just the results that later ones use. */
function withNotes(
  paragraphs: readonly Paragraph[],
  cellCount: number,
  keepsAll: boolean,
): { remarks: Remark[]; notes: Loss[] }[] {
  const used = new Int32Array(cellCount);
  const noted = paragraphs.toReversed().map(({ remarks: narrow, open }) => {
    const later = used.slice();
    const remarks = narrow
      .toReversed()
      .map((remark) => {
        const told = remark.widened?.(used) ?? remark;
        for (const { cell, ranks } of told.premises) used[cell] |= ranks;
        return told;
      })
      .reverse();
    const notes = joined(remarks).losses.map(({ cell, ranks }) => ({
      cell,
      ranks: ranks & open[cell] & (keepsAll ? ALL_RANKS : later[cell]),
    }));
    return { remarks, notes };
  });
  return noted.reverse();
}

/** The placements that took the most and the hardest reasoning, and after which most cells fall. */
function markKeyMoves(moves: readonly Move[], lengths: readonly number[]): void {
  const isRoutine = ({ techniques }: Move): boolean => techniques.every((id) => id.endsWith('-single'));
  const weighed: { move: Move; weight: number }[] = [];
  let effort = 0;
  for (const [at, move] of moves.entries()) {
    if (isRoutine(move)) continue;
    effort += lengths[at] * (1 + LEVELS.indexOf(techniqueOf(move.techniques[0]).level));
    if (move.place.length === 0) continue;
    const next = moves.findIndex((other, later) => later > at && !isRoutine(other));
    const filled = moves.slice(at, next < 0 ? undefined : next).flatMap(({ place }) => place).length;
    weighed.push({ move, weight: effort * Math.cbrt(filled) });
    effort = 0;
  }
  const count = Math.min(MOST_KEY_MOVES, Math.ceil(weighed.length / 6));
  for (const { move } of weighed.sort((a, b) => b.weight - a.weight).slice(0, count)) move.isKey = true;
}

/** Letters for the cells that some remarks name, in the order in which they are first named. */
function lettered(see: Scene, remarks: readonly Remark[]): { say: Phrases; letters: Move['letters'] } {
  const { setting } = see.say;
  const numberOf = ({ row, col }: Cell): number => row * setting.size + col;
  const draft = inWords(remarks, phrasesFor({ ...setting, letterOf: (cell) => `\0${numberOf(cell)}\0` }));
  const { text, where, idea } = paragraphOf(draft, new Set());
  const named = [...new Set((text + where + idea).split('\0').filter((_, at) => at % 2 === 1))].map(Number);
  const letterOf = (cell: Cell): string => letterFor(Math.max(0, named.indexOf(numberOf(cell))), see.say);
  const letters = see.cellsOf(named).map((cell) => ({ ...cell, letter: letterOf(cell) }));
  return { say: phrasesFor({ ...setting, letterOf }), letters };
}

export function movesOf(
  see: Scene,
  paragraphs: readonly Paragraph[],
  { style, until }: WalkthroughOptions,
): Move[] {
  const order = listTechniques().map(({ id }) => id);
  const noted = withNotes(paragraphs, see.notes.masks.length, until === 'placement');
  const taught = new Set<string>();
  const moves = noted.map(({ remarks, notes }): Move => {
    const { techniques, shown, written } = joined(remarks);
    const { say, letters } =
      style === 'plain' ? lettered(see, remarks) : { say: see.say, letters: undefined };
    const remove = notes.flatMap(({ cell, ranks }) => listBits(ranks).map((rank) => see.mark(cell, rank)));
    const used = order.filter((id) => techniques.includes(id)).reverse();
    return {
      ...paragraphOf(inWords(remarks, say), taught),
      techniques: used,
      code: remarks.find((remark) => remark.techniques[0] === used[0])?.code ?? techniqueOf(used[0]).code,
      place: written.map(({ cell, rank }) => see.mark(cell, rank)),
      remove: style === 'plain' ? [] : remove,
      isKey: false,
      ...together(shown),
      ...(letters && { letters }),
    };
  });
  if (until !== 'placement')
    markKeyMoves(
      moves,
      noted.map(({ remarks }) => wordCount(remarks, see.say)),
    );
  return moves;
}
