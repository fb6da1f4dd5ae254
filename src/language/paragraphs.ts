// How the sentences of a move become one paragraph.
import type { Setting } from '../data/facts.ts';
import { runsOf } from '../data/runs.ts';
import type { Layout, Said } from './wording.ts';

export function withSeriesMerged(parts: readonly Said[]): Said[] {
  return runsOf(parts, ({ series }) => series?.key).map((run) => {
    const [first] = run;
    const items = run.flatMap(({ series }) => series?.item ?? []);
    return first.series && run.length > 1 ? { ...first, text: first.series.tell(items) } : first;
  });
}

/** Sentences run on, but a list of cases ends its line. */
export function runOn(texts: readonly string[], { space }: Layout): string {
  return texts.reduce(
    (all, text) => (all ? all + (/(^|\n)- [^\n]*$/.test(all) ? '\n' : space) + text : text),
    '',
  );
}

/** Like `runOn`, but a long text starts a line for each reason. */
export function laidOut(parts: readonly Said[], layout: Layout): string {
  const whole = runOn(
    parts.map(({ text }) => text),
    layout,
  );
  if (!layout.isLong(whole)) return whole;
  const lines: string[][] = [];
  for (const { text, isSequel } of parts) {
    if (isSequel && lines.length > 0) lines[lines.length - 1].push(text);
    else lines.push([text]);
  }
  return lines.map((line) => runOn(line, layout)).join('\n');
}

/** `taught` has the lessons so far, and gains those said here: at most one for each part. */
export function paragraphOf(
  parts: readonly Said[],
  taught: Set<string>,
  layout: Layout,
): { text: string; where: string; idea: string } {
  // One reason may serve twice, with different results, and be worded the same.
  const distinct = parts.filter(({ text }, at) => parts.findIndex((part) => part.text === text) === at);
  const withLessons = distinct.flatMap((part) => [
    ...layout
      .legendsFor(part.text)
      .filter((text) => !taught.has(text) && taught.add(text))
      .map((text) => ({ text })),
    ...[part.lesson ?? []]
      .flat()
      .map((lesson) => (typeof lesson === 'string' ? { topic: lesson, text: lesson } : lesson))
      .filter(({ topic }) => !taught.has(topic))
      .slice(0, 1)
      .filter(({ topic }) => taught.add(topic)),
    part,
  ]);
  const { where = '', idea = '' } =
    parts.find(({ isMinor }) => !isMinor) ?? parts.findLast((part) => part.where) ?? {};
  return { text: laidOut(withLessons, layout), where, idea };
}

/** A, B, C and so on, without I and O, which look like numbers. Where heights are letters, these are small. */
export function letterFor(count: number, setting: Setting): string {
  const alphabet = [...'ABCDEFGHJKLMNPQRSTUVWXYZ'];
  const cases = [alphabet, alphabet.map((letter) => letter.toLowerCase())];
  const letters = cases.find((each) => !each.some((letter) => setting.symbols?.includes(letter)));
  if (!letters) return `#${count + 1}`;
  return letters[count % letters.length].repeat(1 + Math.floor(count / letters.length));
}
