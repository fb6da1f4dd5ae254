// The sentences that only a walkthrough has: merged steps, sweeps of singles, and suppositions.
import type { HouseName, Struck } from '../../../data/facts.ts';
import type { Cell, Clue, Mark } from '../../../data/puzzle.ts';
import { capitalized, listInWords } from '../names.ts';
import { joinClauses, type Phrases } from './phrases.ts';

/** Some sentences of a move. */
export interface Said {
  text: string;
  /** Said before them, unless an earlier move has. */
  lesson?: string | string[];
  where?: string;
  idea?: string;
  /** It only prepares what follows, so the move is not about it. */
  isMinor?: boolean;
}

/** Sentences run on, but a list of cases ends its line. */
function runOn(texts: readonly string[]): string {
  return texts.reduce(
    (all, text) => (all ? all + (/(^|\n)- [^\n]*$/.test(all) ? '\n' : ' ') + text : text),
    '',
  );
}

/** `taught` has the lessons so far, and gains those said here. */
export function paragraphOf(
  parts: readonly Said[],
  taught: Set<string>,
): { text: string; where: string; idea: string } {
  const texts = parts.flatMap(({ text, lesson = [] }) => [
    ...[lesson].flat().filter((each) => !taught.has(each) && taught.add(each)),
    text,
  ]);
  const { where = '', idea = '' } = parts.find(({ isMinor }) => !isMinor) ?? parts[parts.length - 1];
  return { text: runOn(texts), where, idea };
}

/** A, B, C and so on, without I and O, which look like numbers. Where heights are letters, these are small. */
export function letterFor(count: number, { setting }: Phrases): string {
  const alphabet = [...'ABCDEFGHJKLMNPQRSTUVWXYZ'];
  const cases = [alphabet, alphabet.map((letter) => letter.toLowerCase())];
  const letters = cases.find((each) => !each.some((letter) => setting.symbols?.includes(letter)));
  if (!letters) return `#${count + 1}`;
  return letters[count % letters.length].repeat(1 + Math.floor(count / letters.length));
}

const holds = (mark: Mark, say: Phrases): string => `${say.cell(mark)} is ${say.height(mark.value)}`;

/** Without a house, the cell has one candidate. */
type Single = Mark & { house?: HouseName };

/** A sweep stands by itself, a result ends an argument, and supposed singles are part of one. */
export type SinglesRole = 'sweep' | 'result' | 'supposed';

/** "the 5 of row 2 can only go in r2c4, and that of row 3 in r3c1". */
function onlyPlaces(singles: readonly Single[], say: Phrases, verb: string): string {
  const clauses = singles.map(({ house, ...mark }, at) => {
    const own = say.setting.parks > 1 && mark.value < 0 ? 'a park' : say.the(mark.value);
    const subject = mark.value === singles[at - 1]?.value && mark.value > 0 ? 'that' : own;
    return `${subject} of ${say.house(house as HouseName)} ${at === 0 ? `${verb} ` : ''}in ${say.cell(mark)}`;
  });
  return joinClauses(clauses);
}

export function singles(
  { singles: all, role }: { singles: Single[]; role: SinglesRole },
  say: Phrases,
): Said {
  const [first] = all;
  const about = first.house
    ? {
        where: `Look at ${say.house(first.house)}.`,
        idea: `Where in ${say.house(first.house)} can ${say.the(first.value)} go?`,
      }
    : {
        where: `Look at ${say.cell(first)}.`,
        idea: `See which ${say.noun}s ${say.cell(first)} can still hold.`,
      };
  if (role === 'result') {
    const text = first.house
      ? `So ${onlyPlaces(all, say, 'goes')}.`
      : `That leaves ${say.height(first.value)} for ${say.cell(first)}.`;
    return { ...about, text, isMinor: true };
  }
  const runs: Single[][] = [];
  for (const single of all) {
    const run = runs.at(-1);
    if (run && !run[0].house === !single.house) run.push(single);
    else runs.push([single]);
  }
  const sentences = runs.map((run, at) => {
    const isBare = role === 'supposed';
    if (run[0].house)
      return capitalized(`${at > 0 || isBare ? 'then ' : ''}${onlyPlaces(run, say, 'can only go')}.`);
    const marks = listInWords(run.map((mark) => holds(mark, say)));
    return isBare ? `Then ${marks}.` : `By elimination, ${marks}.`;
  });
  return { ...about, text: sentences.join(' ') };
}

/** The nearest lots of a clue, and the heights that are too tall for them. */
export interface Bound {
  clue: Clue;
  struck: Struck[];
}

export function bounds({ bounds: all }: { bounds: Bound[] }, say: Phrases): Said {
  const values = new Set(all.flatMap(({ struck }) => struck.flatMap((each) => each.values)));
  const [value] = values;
  const clauses = all.map(({ clue, struck }, at) => {
    if (values.size > 1) return `${say.clue(clue)} rules out ${say.candidates(struck)}`;
    const cells = say.cells(struck.map(({ cell }) => cell));
    return `${say.clue(clue)} ${at === 0 ? `keeps ${say.the(value)} ` : ''}out of ${cells}`;
  });
  const example =
    say.top > 2
      ? `: a clue of 3, say, needs two buildings in front of ${say.the(say.top)}, and one in front of ${say.the(say.top - 1)}`
      : '';
  return {
    text: `${capitalized(joinClauses(clauses))}.`,
    lesson: `A tall building too near a clue hides too many${example}.`,
    isMinor: true,
  };
}

/** What is known of a line's open cells. */
export interface Recalled {
  house: HouseName;
  places: { value: number; cells: Cell[] }[];
  held: { cell: Cell; values: number[] }[];
  struck: Struck[];
}

export function recalling({ house, places, held, struck }: Recalled, say: Phrases): Said {
  const clauses = [
    ...places.map(({ value, cells }) => `${say.the(value)} can only be in ${say.cells(cells, 'or')}`),
    ...held.map(({ cell, values }) => `${say.cell(cell)} is ${say.heights(values, 'or')}`),
    ...say.lossClauses(struck),
  ];
  return { text: `In ${say.house(house)}, ${joinClauses(clauses)}.`, isMinor: true };
}

interface TallestPlaced {
  technique: 'clue-one' | 'facing-clues';
  marks: Mark[];
  /** For each mark, the clue from which it is found. */
  clues: Clue[];
}

export function tallestPlaced({ technique, marks, clues }: TallestPlaced, say: Phrases): Said {
  const top = say.the(say.top);
  const result = `${say.cells(marks)} are ${say.height(say.top)}`;
  if (technique === 'clue-one') {
    return {
      where: 'Look at the clues of 1.',
      idea: 'A clue of 1 sees a single building, and the tallest is always seen.',
      text: `A clue of 1 sees only ${top}, so ${result}.`,
    };
  }
  const lines = listInWords(clues.map((clue) => say.house(say.lineOf(clue))));
  return {
    where: `Look at ${lines}.`,
    idea: `Each clue needs room in front of ${top}.`,
    text: `Opposite clues that add up to ${say.top + 1} leave ${top} one place, as many cells in as each clue says. In ${lines}, that means ${result}.`,
  };
}

/** A trial is to fail; a case is one of two. */
export type SupposalRole = 'trial' | 'case';

export function supposing(
  { cell, values, role }: { cell: Cell; values: number[]; role: SupposalRole },
  say: Phrases,
): Said {
  return {
    text: `${role === 'case' ? 'Say' : 'Suppose'} ${say.cell(cell)} is ${say.heights(values, 'or')}.`,
  };
}

interface Argument {
  isSplit: boolean;
  /** The cell that is tried, and its candidates. */
  cell: Cell;
  values: number[];
  struck: Struck[];
}

/** `parts` are the sentences of each supposal. */
export function argument({ isSplit, cell, values, struck }: Argument, parts: Said[][], say: Phrases): Said {
  const texts = parts.map((part) => runOn(part.map(({ text }) => text)));
  const lesson = parts.flat().flatMap((said) => said.lesson ?? []);
  const where = `Look at ${say.cell(cell)}.`;
  if (!isSplit) {
    const idea = `Try a candidate of ${say.cell(cell)}, and follow the consequences until something breaks.`;
    return { where, idea, lesson, text: runOn([...texts, `So ${say.outcome(struck)}.`]) };
  }
  const opening = `Cell ${say.cell(cell)} is ${say.heights(values, 'or')}.`;
  return {
    where,
    idea: `Try both candidates of ${say.cell(cell)}, and see what follows either way.`,
    lesson,
    text: [opening, ...texts.map((text) => `- ${text}`), `Either way, ${say.outcome(struck)}.`].join('\n'),
  };
}
