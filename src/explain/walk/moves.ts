// Puts paragraphs of remarks into words: each lesson once, only the notes that are used, and the key moves marked.

import { type Cell, LEVELS } from '../../data/puzzle.ts';
import { letterFor, paragraphOf } from '../../language/paragraphs.ts';
import { Voice } from '../../language/voice.ts';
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

/** The cells that some remarks name, in the order in which they are first named. */
function cellsNamed(remarks: readonly Remark[], say: Voice): number[] {
  const draft = say.with({ letterOf: ({ row, col }) => `\0${row * say.setting.size + col}\0` });
  const { text, where, idea } = paragraphOf(inWords(remarks, draft), new Set(), say.layout);
  return (text + where + idea).split('\0').flatMap((part, at) => (at % 2 === 1 ? Number(part) : []));
}

/** Letters for those cells. They are dealt out in the scene's language first, so as to be the same in all. */
function lettered(
  see: Scene,
  remarks: readonly Remark[],
  voice: Voice,
): { say: Voice; letters: Move['letters'] } {
  const { setting } = voice;
  const named = [...new Set([see.say, voice].flatMap((say) => cellsNamed(remarks, say)))];
  const letterOf = ({ row, col }: Cell): string =>
    letterFor(Math.max(0, named.indexOf(row * setting.size + col)), setting);
  const letters = see.cellsOf(named).map((cell) => ({ ...cell, letter: letterOf(cell) }));
  return { say: voice.with({ letterOf }), letters };
}

export function movesOf(
  see: Scene,
  paragraphs: readonly Paragraph[],
  { style, until, lang }: WalkthroughOptions,
): Move[] {
  const order = listTechniques().map(({ id }) => id);
  const noted = withNotes(paragraphs, see.notes.masks.length, until === 'placement');
  const voice = new Voice(see.say.setting, lang);
  const taught = new Set<string>();
  const moves = noted.map(({ remarks, notes }): Move => {
    const { techniques, shown, written } = joined(remarks);
    const { say, letters } =
      style === 'plain' ? lettered(see, remarks, voice) : { say: voice, letters: undefined };
    const remove = notes.flatMap(({ cell, ranks }) => listBits(ranks).map((rank) => see.mark(cell, rank)));
    const used = order.filter((id) => techniques.includes(id)).reverse();
    return {
      ...paragraphOf(inWords(remarks, say), taught, say.layout),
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
