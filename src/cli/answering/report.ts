// Turns the answers to a chunk of puzzles into text, on whichever thread found them.
import { printable } from '../../data/symbols.ts';
import { escaped } from '../../explain/text/escape.ts';
import { EXIT } from '../exit.ts';
import { type Entry, isDeferred, placeOf, withPlace } from '../input/input.ts';
import { type Cost, noStats, type Stats } from '../stats.ts';
import type { AnswerFlags } from './flags.ts';
import { styled } from './style.ts';
import type { Answer, BatchStyle, View } from './task.ts';

export interface Report {
  /** Runs of results, with the errors that belong between them. */
  pieces: (string | { error: string })[];
  exit: number;
  stats: Stats;
}

export interface Setup<Flags extends AnswerFlags = AnswerFlags> {
  flags: Flags;
  view: View;
  layout: BatchStyle;
}

export function emptyReport(): Report {
  return { pieces: [], exit: EXIT.fine, stats: noStats() };
}

/** The `id` and `split` of the input, which its line of JSON repeats. */
function identityOf(entry: Entry): { id?: unknown; split?: unknown } {
  if (isDeferred(entry)) return {};
  const { id, split } = Object('error' in entry ? entry : entry.puzzle);
  return { id, split };
}

/** A file's name is made printable once, and not for each of its lines. */
let lastFile = { prefix: '', shown: '' };

function shownPlaceOf({ prefix, line }: Entry): string | undefined {
  if (prefix && prefix !== lastFile.prefix) lastFile = { prefix, shown: printable(prefix) };
  return placeOf({ prefix: prefix && lastFile.shown, line });
}

function nameOf(entry: Entry): string {
  const { id } = identityOf(entry);
  if (id === undefined) return shownPlaceOf(entry) ?? `puzzle ${entry.position}`;
  const name = typeof id === 'object' ? JSON.stringify(id) : String(id);
  return printable(typeof id === 'number' ? `puzzle ${id}` : name);
}

function addText({ pieces }: Report, text: string): void {
  if (typeof pieces.at(-1) === 'string') pieces[pieces.length - 1] += text;
  else pieces.push(text);
}

function jsonLine(entry: Entry, data: object, stats?: object): string {
  const { id, split } = identityOf(entry);
  const isPlain = id === undefined && split === undefined && !stats;
  return `${JSON.stringify(isPlain ? data : { id, ...data, split: Object(data).split ?? split, stats })}\n`;
}

function textOf({ flags, layout, view }: Setup, entry: Entry, answer: Answer): string {
  const text = answer.text();
  if (!view.isBatch) return `${text}\n`;
  if (layout === 'bare') return text.includes('\n') ? `${text}\n\n` : `${text}\n`;
  if (layout === 'labelled') return `${styled(view, 'faint', `${nameOf(entry)}:`)} ${text}\n`;
  const name = 'markdown' in flags ? escaped(nameOf(entry)) : nameOf(entry);
  return `${styled(view, 'faint', `# ${name}`)}\n${text}\n\n`;
}

export function addAnswer(report: Report, setup: Setup, entry: Entry, answer: Answer, cost?: Cost): void {
  const { json, stats } = setup.flags;
  const shownCost = stats && cost ? { nodes: cost.nodes, ms: Number(cost.ms.toFixed(3)) } : undefined;
  addText(report, json ? jsonLine(entry, answer.data, shownCost) : textOf(setup, entry, answer));
  report.exit = Math.max(report.exit, answer.exit);
}

export function addError(report: Report, { flags }: Setup, entry: Entry, cause: string): void {
  const message = withPlace(entry, cause);
  if (flags.json) addText(report, jsonLine(entry, { status: 'error', message }));
  report.pieces.push({ error: message });
  report.exit = Math.max(report.exit, EXIT.badInput);
}
