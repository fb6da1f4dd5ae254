// Articles and cases.
import { PARK, type Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';

export type Case = 'nom' | 'acc' | 'dat';
export type Gender = 'm' | 'f' | 'n';

export interface Noun {
  gender: Gender;
  one: string;
  many: string;
}

/** A name with its article, in each case. `of` follows a noun: "von Zeile 3", "des Gebiets um Z1S1". */
export type Name = Record<Case | 'of', string>;

const DEFINITE = {
  m: { nom: 'der', acc: 'den', dat: 'dem' },
  f: { nom: 'die', acc: 'die', dat: 'der' },
  n: { nom: 'das', acc: 'das', dat: 'dem' },
};

const ENDINGS = {
  m: { nom: '', acc: 'en', dat: 'em' },
  f: { nom: 'e', acc: 'e', dat: 'er' },
  n: { nom: '', acc: '', dat: 'em' },
};

type Singular = Omit<Noun, 'many'>;

export function definite({ gender, one }: Singular, inCase: Case = 'nom'): string {
  return `${DEFINITE[gender][inCase]} ${one}`;
}

/** "einen Park", "keine 5", "seinem Block". */
export function indefinite({ gender, one }: Singular, inCase: Case = 'nom', stem: string = 'ein'): string {
  return `${stem}${ENDINGS[gender][inCase]} ${one}`;
}

/** `rest` is the noun and what follows it; only the genitive of a masculine or neuter one differs. */
export function declined(gender: Gender, rest: string, genitive: string = rest): Name {
  const [nom, acc, dat] = Object.values(DEFINITE[gender]).map((article) => `${article} ${rest}`);
  return { nom, acc, dat, of: `${gender === 'f' ? 'der' : 'des'} ${genitive}` };
}

/** "Zeile 3" takes no article. */
export function numberedName(noun: string, index: number): Name {
  const name = `${noun} ${index + 1}`;
  return { nom: name, acc: name, dat: name, of: `von ${name}` };
}

/** "in Zeile 3", "im Gebiet um Z1S1". */
export function within({ dat }: Pick<Name, 'dat'>): string {
  return `in ${dat}`.replace(/^in dem /, 'im ');
}

/** Die 5, das A, der Park. */
export function valueNoun(puzzle: Pick<Puzzle, 'symbols'>, value: number): Singular {
  if (value === PARK) return { gender: 'm', one: 'Park' };
  const one = symbolOf(puzzle, value);
  return { gender: /^\d+$/.test(one) ? 'f' : 'n', one };
}

/** "eine 5", "ein Park". */
export function aValue(puzzle: Pick<Puzzle, 'symbols'>, value: number, inCase?: Case): string {
  return indefinite(valueNoun(puzzle, value), inCase);
}
