// Goes through a puzzle episode by episode, and cuts their remarks into paragraphs.
import { lowestBit } from '../../model/bits.ts';
import type { Board, Filling } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Move, WalkthroughOptions } from '../../model/step.ts';
import { Notes } from '../core/notes.ts';
import { atlasOf } from '../core/sites.ts';
import { masksOfPlayer, type Player } from '../player.ts';
import { Scene } from '../telling/scene.ts';
import { type Episode, Guide } from './episode.ts';
import { tiersFor } from './grounds.ts';
import { movesOf, type Paragraph } from './moves.ts';
import { Pad } from './pad.ts';
import { joined, type Remark, wordCount } from './remark.ts';
import { sweepOf } from './sweep.ts';

/** An episode of more words than this is told in several moves, with notes between them. */
const MOST_WORDS_IN_ONE = 60;
const MOST_IN_A_PLAIN_SWEEP = 4;
/** So few singles are added to the move that brings them. */
const MOST_IN_A_SEQUEL = 2;

function padOf(board: Board, player: Player): Pad {
  const pad = new Pad(
    board,
    masksOfPlayer(board, player),
    board.candidates.map(() => 0),
  );
  const answered = [...pad.masks.keys()].filter((cell) => !player.open.includes(cell));
  for (const cell of answered) pad.write({ cell, rank: lowestBit(pad.masks[cell]) });
  return pad;
}

export class Walker {
  pad: Pad;
  private readonly see: Scene;
  private readonly guide: Guide;
  private readonly options: WalkthroughOptions;
  private readonly paragraphs: Paragraph[] = [];
  /** The same cells written in, and nothing noted. */
  private readonly bare: Pad;
  private readonly isPlain: boolean;

  /** The player's answers must break no rule. `solution` is the only one, if there is only one. */
  constructor(
    board: Board,
    player: Player,
    options: WalkthroughOptions & { budget: Budget },
    solution?: Filling,
  ) {
    const atlas = atlasOf(board);
    this.options = options;
    this.bare = padOf(board, { ...player, candidates: undefined });
    this.isPlain = options.style === 'plain';
    this.pad = this.isPlain ? this.bare.copy() : padOf(board, player);
    // Notes may keep what the givens outside the cells to fill rule out at sight.
    for (const [cell, mask] of this.bare.masks.entries()) this.pad.remove(cell, ~mask);
    // Moves are always weighed by their English, so that the reader's language changes nothing but their words.
    this.see = new Scene(atlas, new Notes(board));
    const terrain = { atlas, tiers: tiersFor(atlas, options.classic === true), budget: options.budget };
    this.guide = new Guide(terrain, this.see.say, solution);
  }

  /** To the end, to the first placement if the options say so, or as far as it can get. */
  walk(): void {
    while (this.pad.isWritten.includes(0)) {
      this.options.budget?.checkTime();
      const episode = this.options.until === 'placement' ? this.hinted() : this.following();
      if (!episode) return;
      this.take(episode);
      if (this.options.until === 'placement') return;
    }
  }

  moves(): Move[] {
    return movesOf(this.see, this.paragraphs, this.options);
  }

  private following(): Episode | undefined {
    const opening = this.guide.opening(this.pad);
    const sweep = opening ? [] : sweepOf(this.pad, this.isPlain ? MOST_IN_A_PLAIN_SWEEP : undefined);
    if (sweep.length === 0) return opening ?? this.guide.next(this.pad, this.isPlain, this.lastWritten());
    const isSequel = !this.isPlain && this.paragraphs.length > 0 && sweep.length <= MOST_IN_A_SEQUEL;
    const remarker = this.guide.remarker(this.pad);
    return {
      remarks: remarker.singles(sweep, isSequel || (!this.isPlain && this.wasSweep()) ? 'sequel' : 'sweep'),
      pad: remarker.pad,
      isSequel,
    };
  }

  /** A hint gives away one thing. */
  private hinted(): Episode | undefined {
    const [single] = sweepOf(this.pad, 1);
    if (!single) {
      const episode = this.guide.opening(this.pad, 1) ?? this.guide.next(this.pad, true);
      episode?.remarks.splice(episode.remarks.findIndex(({ written }) => written.length > 0) + 1);
      return episode;
    }
    const remarker = this.guide.remarker(this.pad);
    return { remarks: remarker.singleInFull(single), pad: remarker.pad };
  }

  private wasSweep(): boolean {
    return (
      this.paragraphs
        .at(-1)
        ?.remarks.every(({ techniques }) => techniques.every((id) => id.endsWith('-single'))) ?? false
    );
  }

  private lastWritten(): number | undefined {
    return joined(this.paragraphs.at(-1)?.remarks ?? []).written.at(-1)?.cell;
  }

  /** Whether these remarks merely fill the other cell of a small marking, such as a cage, with the one just written. */
  private completesMarking([remark, ...others]: readonly Remark[]): boolean {
    const cells = remark.shown
      .flatMap((shown) => shown.cells)
      .map(({ row, col }) => row * this.pad.board.size + col);
    return (
      others.length === 0 &&
      cells.length <= 3 &&
      cells.includes(this.lastWritten() ?? -1) &&
      this.isShort([...(this.paragraphs.at(-1)?.remarks ?? []), remark])
    );
  }

  private isShort(remarks: readonly Remark[]): boolean {
    return wordCount(remarks, this.see.say) <= MOST_WORDS_IN_ONE;
  }

  /** Whether these remarks go on to place the same height in the same way as the last paragraph. */
  private followsHeight(remarks: readonly Remark[]): boolean {
    const both = [...(this.paragraphs.at(-1)?.remarks ?? []), ...remarks];
    const { techniques, written } = joined(both);
    return (
      both.length > remarks.length &&
      techniques.every((id) => id === 'distance-bound' || id === 'hidden-single') &&
      written.every(({ rank }) => rank === written[0].rank) &&
      this.isShort(both)
    );
  }

  private take({ remarks, pad, isSequel }: Episode): void {
    const joinsLast =
      !this.isPlain && (isSequel || this.followsHeight(remarks) || this.completesMarking(remarks));
    const parts: Remark[][] = [[]];
    for (const [at, remark] of remarks.entries()) {
      const part = parts[parts.length - 1];
      part.push(remark);
      const rest = remarks.slice(at + 1);
      const mayBreak = !this.isPlain && !remark.isLeadIn && rest.some(({ losses }) => losses.length > 0);
      if (mayBreak && !this.isShort([...part, ...rest])) parts.push([]);
    }
    for (const part of parts) {
      for (const single of joined(part).written) this.bare.write(single);
      const before = (joinsLast && this.paragraphs.pop()?.remarks) || [];
      this.paragraphs.push({ remarks: [...before, ...part], open: this.bare.masks.slice() });
    }
    this.pad = this.isPlain ? this.bare.copy() : pad;
  }
}
