// The errors and warnings that a player can meet, worded from their facts.
import type English from '../en/errors.ts';
import { merged } from '../merged.ts';
import type { Shape } from '../shape.ts';
import { GENERATE_ERRORS, GENERATE_FAILURES } from './errors/generating.ts';
import { LINKS } from './errors/links.ts';
import { PICTURE_ERRORS } from './errors/picture.ts';
import { PRINT_ERRORS } from './errors/print.ts';
import { PUZZLE_ERRORS } from './errors/puzzle.ts';
import { inLine, READING, readingWords } from './errors/reading.ts';
import { WRITING } from './errors/writing.ts';
import { quoted } from './names.ts';
import { RULE_PARTS as RULE_ERRORS } from './rules/errors.generated.ts';
import { RULE_PARTS as FORMAT_ERRORS } from './rules/formats.generated.ts';

const errors: Shape<typeof English> = {
  byCode: {
    ...PUZZLE_ERRORS,
    ...merged(RULE_ERRORS),
    ...READING,
    ...WRITING,
    ...LINKS,
    ...merged(FORMAT_ERRORS),
    ...GENERATE_ERRORS,
    ...GENERATE_FAILURES,
    ...PICTURE_ERRORS,
    ...PRINT_ERRORS,

    'out-of-nodes': ({ maxNodes }) => `${maxNodes}ノードの探索では結果が出ませんでした`,
    'out-of-time': () => '制限時間内に結果が出ませんでした',
    'out-of-budget': () => '探索の上限までに結果が出ませんでした',

    'no-such-number': ({ found, last }) =>
      `${quoted(found)}という番号はありません。問題集の番号は1から${last}までです`,
    'no-such-block': ({ found }) => `問題集のサイズは4から9までで、${quoted(found)}はありません`,
    'not-a-number-range': ({ found }) =>
      `${quoted(found)}は、番号（例：734）でも範囲（例：1-12）でもありません`,

    'not-progress-file': ({ isJson }) =>
      `記録ファイルとして読めません。${isJson ? 'このゲームが書き出したものではありません' : '途中で切れているか、JSONではありません'}`,
    'progress-version': ({ version }) =>
      `この記録ファイルはバージョン${version}で、読むには新しいアプリが必要です`,
  },
  readingWords,
  inLine,
};

export default errors;
