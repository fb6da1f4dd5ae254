import type { RuleWebWords } from '../../../rule-web-words.ts';

export default {
  help: '大きいほうのマスから小さいほうへなぞるか、大きいほうのマスの境目近くをタップします。もう一度で不等号が消えます。',
} satisfies RuleWebWords;
