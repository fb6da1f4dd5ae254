// A sentence or a few, not yet in words. What cells and clues are called, what needs teaching, and which results
// are worth a mention all depend on the rest of the walkthrough.

import type { TechniqueId } from '../../data/techniques.ts';
import { withSeriesMerged } from '../../language/paragraphs.ts';
import type { Voice } from '../../language/voice.ts';
import type { Said } from '../../language/wording.ts';
import type { Highlight } from '../../model/step.ts';
import { type Loss, mergeLosses } from '../core/notes.ts';
import type { Single } from './pad.ts';

export interface Remark {
  techniques: TechniqueId[];
  code?: string;
  word(say: Voice): Said;
  shown: Highlight[];
  /** The candidates that it takes to be gone. */
  premises: Loss[];
  losses: Loss[];
  written: Single[];
  /** It is seen at a glance, and belongs to the remark that follows. */
  isLeadIn?: boolean;
  /** The same remark, telling also those of its other results that are `used` later. */
  widened?(used: Int32Array): Remark;
}

export function plainRemark(word: Remark['word'], shown: Highlight, premises: Loss[] = []): Remark {
  return { techniques: [], word, shown: [shown], premises, losses: [], written: [] };
}

/** All that some remarks do, without their words. */
export function joined(remarks: readonly Remark[]): Omit<Remark, 'word'> {
  return {
    techniques: remarks.flatMap(({ techniques }) => techniques),
    shown: remarks.flatMap(({ shown }) => shown),
    premises: remarks.flatMap(({ premises }) => premises),
    losses: mergeLosses(remarks.flatMap(({ losses }) => losses)),
    written: remarks.flatMap(({ written }) => written),
  };
}

/** Remarks in a row. A clue that one was about need not be named again in the next. */
export function inWords(remarks: readonly Remark[], say: Voice): Said[] {
  const parts: Said[] = [];
  for (const [at, remark] of remarks.entries()) {
    const [topic, other] = remarks[at - 1]?.shown.flatMap(({ clues }) => clues) ?? [];
    parts.push(remark.word(say.about(other || parts.at(-1)?.skipsClue ? undefined : topic)));
  }
  return withSeriesMerged(parts);
}

const lengths = new WeakMap<Remark, number>();

/** Near enough: each remark is counted by itself. */
export function wordCount(remarks: readonly Remark[], say: Voice): number {
  return remarks.reduce((sum, remark) => {
    const length = lengths.get(remark) ?? remark.word(say).text.split(/\s/).length;
    lengths.set(remark, length);
    return sum + length;
  }, 0);
}
