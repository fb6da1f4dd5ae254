import type { PICTURE_ERRORS as English } from '../../en/errors/picture.ts';
import type { Shape } from '../../shape.ts';

export const PICTURE_ERRORS: Shape<typeof English> = {
  'not-pixels': () =>
    '画像は{ width, height, data }の形で、画素をUint8ArrayかUint8ClampedArrayに入れてください',
  'pixels-length': ({ width, height, length }) =>
    `${width}×${height}の画像には赤・緑・青・アルファで${width * height * 4}バイト必要ですが、${length}バイトです`,
  'picture-size-range': ({ least, most }) =>
    `画像の盤面のサイズは、${least}から${most}までの整数にしてください`,
  'picture-corners': () => '四隅は、盤面の左上から時計回りに並んだ4点にしてください',
  'picture-too-many-pixels': ({ width, height, megapixels }) =>
    `画像は${width}×${height}画素ですが、読めるのは${megapixels * 100}万画素までです。切り抜くか、縮小してください`,
  'picture-file-too-large': ({ megabytes }) =>
    `ファイルが、画像の上限の${megabytes}MBを超えています。切り抜くか、JPEGで保存してください`,
  'not-a-picture': () => 'これはJPEG、PNG、WebPの画像ではありません',
  'picture-damaged': ({ format }) =>
    `この${format}ファイルは、壊れているか途中で切れています。コピーし直すか、撮り直してください`,
  'picture-heic': () =>
    'HEIC形式の画像は、ここでは開けません。JPEGで書き出すか、スクリーンショットを撮ってください',
  'picture-format': ({ format }) =>
    `${format}形式の画像は、ここでは開けません。JPEG、PNG、WebPのどれかで保存してください`,
  'grid-not-found': () =>
    '画像の中に問題が見つかりませんでした。盤面と手がかりの全体を、真上から、ピントを合わせて、影が入らないように写してください',
};
