// Parts that several catalogues of errors share. A message starts in lower case, as in English.
import { counted } from '../names.ts';
import { quoted } from '../quoted.ts';

export const square = (size: number): string => `${size}×${size}`;
export const grid = (size: number): string => `${square(size)}-Gitter`;
export const cells = (count: number): string => counted(count, 'Feld', 'Felder');
export const rows = (count: number): string => counted(count, 'Zeile', 'Zeilen');
export const clues = (count: number): string => counted(count, 'Randzahl', 'Randzahlen');
export const boxes = ([width, height]: readonly number[]): string => `${width} breit und ${height} hoch`;
export const fourSides = (what: string): string =>
  `aus ${what} lassen sich keine vier gleich langen Seiten bilden`;

/** "„size“ ist 0, muss aber eine ganze Zahl sein". */
export function mustBe(subject: string, found: unknown, wanted: string): string {
  return `${subject} ist ${quoted(found)}, muss aber ${wanted} sein`;
}

/** `what` is negated: "keine vorgegebenen Parks". */
export function cannotHold(format: string, what: string): string {
  return `das Format ${format} speichert ${what}; ${format === 'text' ? 'json speichert' : 'json und text speichern'} alles`;
}
