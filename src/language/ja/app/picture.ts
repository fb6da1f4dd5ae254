// The dialog that reads a puzzle from a picture.
import type English from '../../en/app/picture.ts';
import type { Shape } from '../../shape.ts';
import { placeName } from '../scanning.ts';

const picture: Shape<typeof English> = {
  title: '画像から読み取る',
  reading: 'この端末で画像を読み取っています…',
  straightened: 'ゆがみを直した画像',
  place: ({ place, value, isAnswer, isDoubtful }) =>
    `${placeName(place)}：${value || '空欄'}${isAnswer ? '、答え' : ''}${isDoubtful ? '、要確認' : ''}`,
  howToMend: '選択中の場所はキーで直せます。そのままでよければ矢印で進みます。',
  isAnswer: 'この数字は初期数字ではなく自分の答え',
  moveCorners: '盤面がずれていたら四隅を調整',
  use: 'この問題を使う',

  whole: '画像全体',
  corners: { topLeft: '左上の角', topRight: '右上の角', bottomRight: '右下の角', bottomLeft: '左下の角' },
  dragCorners: '4つの輪を盤面の四隅に合わせてください。手がかりは枠の外に残します。',
  gridSize: '盤面のサイズ',
  countCells: '自動で数える',
  read: 'この盤面を読み取る',
  back: '戻る',
};

export default picture;
