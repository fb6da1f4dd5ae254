// Why a link of Penpa+, f-puzzles or SudokuPad is refused, and what was assumed in reading one.
import type { LINKS as English, MarkName } from '../../en/errors/links.ts';
import type { Shape } from '../../shape.ts';
import { cellName } from '../names.ts';
import { quoted } from '../quoted.ts';
import { genreOf, kindName } from '../rule-names.ts';

const MARKS: Record<MarkName, string> = {
  shading: 'eine Schattierung',
  text: 'den Text',
  shape: 'die Form',
  line: 'eine Linie',
  'erased-edge': 'eine gelöschte Kante',
  'open-cage': 'eine Umrandung, die kein Killer-Käfig ist',
  thermometer: 'ein Thermometer',
  arrow: 'einen Pfeil',
  'uneven-areas': 'umrandete Bereiche, die nicht alle so groß sind wie eine Zeile',
  picture: 'ein Hintergrundbild',
};

const VOUCH =
  'Wenn du die Regeln kennst, schreibe eine Zeile wie „Skyscrapers, 1 park“ oder „Sudoku“ über den Link';

export const LINKS: Shape<typeof English> = {
  'link-damaged': () => 'der Link lässt sich nicht entpacken. Ist er abgeschnitten?',
  'link-too-large': () => 'der Link enthielte mehr Daten, als irgendein Rätsel braucht',
  'link-board': () => 'das Gitter im Link ist kein einzelnes Quadrat aus quadratischen Feldern',
  'link-turned': () => 'das Gitter im Link ist gedreht oder gespiegelt: Richte es in Penpa+ wieder auf',
  'link-rule': ({ name }) => `der Link hat die Regel ${quoted(name)}, die es hier nicht gibt`,
  'link-mark': ({ mark, text, cell }) =>
    `der Link enthält ${cell ? `bei ${cellName(cell)} ` : ''}${MARKS[mark]}${mark === 'text' || mark === 'shape' ? ` ${quoted(text)}` : ''}, wofür es hier keine Regel gibt`,
  'link-mentions': ({ word }) =>
    `Titel oder Regeln des Links nennen ${quoted(word)}, was seine Markierungen nicht zeigen. ${VOUCH}`,
  'link-unexplained': () =>
    `der Link sagt nicht, dass seine Markierungen dasselbe bedeuten wie hier. ${VOUCH}`,
  'link-answer': () => 'die Lösung im Link verletzt die daraus gelesenen Regeln, also gelten dort andere',
  'link-assumed': ({ kind, hasText }) => {
    const [name, genre] = [kindName(kind), genreOf(kind).genre];
    const read = `der Link wurde nach seinen Markierungen gelesen, als ${name.includes(genre) ? name : `${genre} ${name}`}`;
    return hasText ? `${read}: Prüfe, ob sein Regeltext noch mehr verlangt` : read;
  },
  'link-without-check': ({ hasSolution }) =>
    `der Link hat keine Lösungsprüfung, da das Rätsel ${hasSolution ? 'mehrere Lösungen' : 'keine Lösung'} hat`,
};
