// What the Solver and Sudoku pages share: drafts, the keys on the screen and the ways in for a picture.
import type English from '../../en/app/editing.ts';
import type { Shape } from '../../shape.ts';

const editing: Shape<typeof English> = {
  earlierDrafts: '以前の下書き',
  chooseDraft: '続きをする下書きを選んでください。いまの盤面は、代わりにこの一覧に入ります。',
  canUndo: '「元に戻す」で前の状態に戻せます。',
  storageFails:
    'ブラウザーの保存領域がいっぱいか、使えません。ページを閉じると、この問題は消えてしまいます。',
  clear: 'クリア',
  moveOn: '次へ',
  largerCells: 'マスを大きく',
  symbols: '記号',
  takePhoto: '写真を撮る',
  choosePicture: '画像を選ぶ',
  backToPicture: '画像に戻る',
  pictureTaken: '下書きを、画像の問題に置き換えました。',
};

export default editing;
