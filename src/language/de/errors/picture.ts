import type { PICTURE_ERRORS as English } from '../../en/errors/picture.ts';
import type { Shape } from '../../shape.ts';

export const PICTURE_ERRORS: Shape<typeof English> = {
  'not-pixels': () =>
    'ein Bild muss { width, height, data } sein, mit den Pixeln in einem Uint8Array oder Uint8ClampedArray',
  'pixels-length': ({ width, height, length }) =>
    `ein Bild mit ${width}×${height} Pixeln braucht ${width * height * 4} Bytes für Rot, Grün, Blau und Alpha, nicht ${length}`,
  'picture-size-range': ({ least, most }) =>
    `die Größe eines Gitters im Bild muss eine ganze Zahl von ${least} bis ${most} sein`,
  'picture-corners': () =>
    'die Ecken müssen vier Punkte sein, im Uhrzeigersinn um das Gitter und oben links beginnend',
  'picture-too-many-pixels': ({ width, height, megapixels }) =>
    `das Bild hat ${width}×${height} Pixel, gelesen werden aber höchstens ${megapixels} Megapixel: Schneide es zu oder verkleinere es`,
  'picture-file-too-large': ({ megabytes }) =>
    `die Datei ist größer als die ${megabytes} MB, die ein Bild haben darf: Schneide es zu oder speichere es als JPEG`,
  'not-a-picture': () => 'das ist kein Bild im Format JPEG, PNG oder WebP',
  'picture-damaged': ({ format }) =>
    `diese ${format}-Datei ist beschädigt oder unvollständig: Kopiere sie erneut oder mach ein neues Foto`,
  'picture-heic': () =>
    'das ist ein HEIC-Bild, das sich hier nicht öffnen lässt: Exportiere es als JPEG oder mach ein Bildschirmfoto davon',
  'picture-format': ({ format }) =>
    `${format}-Bilder lassen sich hier nicht öffnen: Speichere dieses als JPEG, PNG oder WebP`,
  'grid-not-found': () =>
    'im Bild wurde kein Rätsel gefunden: Zeige das ganze Gitter samt Randzahlen, senkrecht von oben, scharf und gleichmäßig beleuchtet',
};
