import type { PICTURE_ERRORS as ENGLISH } from '../../en/errors/picture.ts';
import type { Shape } from '../../shape.ts';

export const PICTURE_ERRORS: Shape<typeof ENGLISH> = {
  'not-pixels': () =>
    'une image doit être de la forme { width, height, data }, avec ses pixels dans un Uint8Array ou un Uint8ClampedArray',
  'pixels-length': ({ width, height, length }) =>
    `une image de ${width}×${height} demande ${width * height * 4} octets de rouge, de vert, de bleu et d’alpha, et non ${length}`,
  'picture-size-range': ({ least, most }) =>
    `la taille d’une grille dans une image doit être un entier de ${least} à ${most}`,
  'picture-corners': () =>
    'les coins doivent être quatre points qui font le tour de la grille dans le sens horaire, à partir du coin supérieur gauche',
  'picture-too-many-pixels': ({ width, height, megapixels }) =>
    `l’image fait ${width}×${height} pixels, mais la limite est de ${megapixels} mégapixels : recadrez-la ou réduisez-la`,
  'picture-file-too-large': ({ megabytes }) =>
    `le fichier dépasse les ${megabytes} Mo permis pour une image : recadrez-la ou enregistrez-la en JPEG`,
  'not-a-picture': () => 'ce n’est pas une image JPEG, PNG ou WebP',
  'picture-damaged': ({ format }) =>
    `ce fichier ${format} est endommagé ou tronqué : recopiez-le ou reprenez la photo`,
  'picture-heic': () =>
    'cette image est au format HEIC, qui ne peut pas être décodé ici : exportez-la en JPEG, ou faites-en une capture d’écran',
  'picture-format': ({ format }) =>
    `les images ${format} ne peuvent pas être décodées ici : enregistrez celle-ci en JPEG, PNG ou WebP`,
  'grid-not-found': () =>
    'aucune grille n’a été trouvée dans l’image : montrez toute la grille et ses indices, bien de face, avec une image nette et un éclairage uniforme',
};
