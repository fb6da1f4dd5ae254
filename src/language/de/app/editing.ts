// What the Solver and Sudoku pages share.
import type English from '../../en/app/editing.ts';
import type { Shape } from '../../shape.ts';

export default {
  earlierDrafts: 'Frühere Entwürfe',
  chooseDraft:
    'Wähle einen aus, um daran weiterzuarbeiten. Was jetzt im Gitter steht, kommt dafür in diese Liste.',
  canUndo: '„Zurück“ stellt den alten Stand wieder her.',
  storageFails:
    'Der Speicher dieses Browsers ist voll oder gesperrt. Dein Rätsel geht verloren, wenn du die Seite schließt.',
  clear: 'Leeren',
  moveOn: 'Weiter',
  largerCells: 'Größere Felder',
  symbols: 'Symbole',
  takePhoto: 'Foto machen',
  choosePicture: 'Bild wählen',
  backToPicture: 'Zurück zum Bild',
  pictureTaken: 'Das Rätsel aus dem Bild hat deinen Entwurf ersetzt.',
} satisfies Shape<typeof English>;
