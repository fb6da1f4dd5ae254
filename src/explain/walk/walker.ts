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
import { type Remark, wordCount } from './remarks.ts';
import { sweepOf } from './sweep.ts';

/** An episode of more words than this is told in several moves, with notes between them. */
const MOST_WORDS_IN_ONE = 60;
const MOST_IN_A_PLAIN_SWEEP = 4;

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
    this.pad = options.style === 'plain' ? this.bare.copy() : padOf(board, player);
    // Notes may keep what the givens outside the cells to fill rule out at sight.
    for (const [cell, mask] of this.bare.masks.entries()) this.pad.remove(cell, ~mask);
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
    const most = this.options.style === 'plain' ? MOST_IN_A_PLAIN_SWEEP : undefined;
    return this.guide.opening(this.pad) ?? this.swept(most) ?? this.guide.next(this.pad);
  }

  /** A hint gives away one thing. */
  private hinted(): Episode | undefined {
    return this.swept(1) ?? this.guide.opening(this.pad, 1) ?? this.guide.next(this.pad);
  }

  private swept(most?: number): Episode | undefined {
    const remarker = this.guide.remarker(this.pad);
    const remarks = remarker.singles(sweepOf(this.pad, most), 'sweep');
    return remarks.length > 0 ? { remarks, pad: remarker.pad } : undefined;
  }

  private take({ remarks, pad }: Episode): void {
    const isPlain = this.options.style === 'plain';
    const count = (some: Remark[]): number => wordCount(some, this.see.say);
    const parts: Remark[][] = [[]];
    for (const [at, remark] of remarks.entries()) {
      parts[parts.length - 1].push(remark);
      const rest = remarks.slice(at + 1);
      const isBreak = !isPlain && !remark.isLeadIn && rest.some(({ losses }) => losses.length > 0);
      if (isBreak && count([...parts[parts.length - 1], ...rest]) > MOST_WORDS_IN_ONE) parts.push([]);
    }
    for (const part of parts) {
      for (const { written } of part) for (const single of written) this.bare.write(single);
      this.paragraphs.push({ remarks: part, open: this.bare.masks.slice() });
    }
    this.pad = isPlain ? this.bare.copy() : pad;
  }
}
