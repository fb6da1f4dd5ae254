// The sides in German, French and Japanese. The readers see them in English.
import { SIDES, type Side } from '../../data/puzzle.ts';

const WORDS: Record<Side, string> = {
  top: 'oben|nord(?:en)?|haut|dessus|[上北][側辺]?',
  bottom: 'unten|s(?:ü|ue?)d(?:en)?|bas|dessous|[下南][側辺]?',
  left: 'links|westen|gauche|ouest|[左西][側辺]?',
  right: 'rechts|ost(?:en)?|droite|est|[右東][側辺]?',
};

const GIVENS = 'vorgaben|données|初期配置';
export const FOREIGN_SIDE: string = `(?:(?:von|nach|en|d'en|du|de|à|au) )?(?:${Object.values(WORDS).join('|')})(?:から)?`;
const KEYS = SIDES.map((side) => new RegExp(`^(?:\\S+ )?(?:${WORDS[side]})(?:から)?$`, 'i'));

/** A compass point alone may be a symbol, as in a puzzle of the four winds, and "links" and "est" are English too. */
const BEFORE_CLUES = String.raw`(?=["*]* ?[:=](?! ?\d{1,2}[ ,]*\d?$)[\s[({]*[\d._-]|(?<![北南西東])[\s,;]+\d[\d.\s,;_-]{2})|(?<![北南西東])(?=\d{3}|[\s,;]+[._-](?:[\s,;]*[\d._-]){2,}\s*$)`;
const LABEL = new RegExp(
  String.raw`(?<=^|[\d.,;\])}_*-])(\s{0,12})(${FOREIGN_SIDE})(?:${BEFORE_CLUES})`,
  'gi',
);
export const GIVENS_LABEL: RegExp = new RegExp(`^(?:${GIVENS})(?= ?:)`, 'i');

/** The side that a key such as `oben` or `上` stands for. */
export function foreignSideNamed(name: string): Side | undefined {
  return SIDES.find((_, at) => KEYS[at].test(name));
}

/** The line, with each label that stands before clues in English. One of the puzzle's `symbols` is no label. */
export function withEnglishLabels(line: string, symbols: readonly string[] = []): string {
  const english = (whole: string, space: string, name: string, at: number): string =>
    symbols.includes(name) ? whole : `${space || (at > 0 ? ' ' : '')}${foreignSideNamed(name)}`;
  return line.replace(LABEL, english).replace(GIVENS_LABEL, 'givens');
}
