export default {
  'cage-exclusion': 'ケージ内の重複禁止',
  'cage-remainder': 'ケージの最後のマス',
  'cage-combinations': 'ケージの組み合わせ',
  'rule-of-45': '45の法則',
  'cage-cases': 'ケージの場合分け',
  'cage-pointing': 'ケージに必ず入る数字',
  'cage-claiming': 'ケージへの閉じ込め',
  'wide-45': '広い範囲の45の法則',
  'cage-clash': '両立しない組み合わせ',
  'large-cage': '大きなケージの場合分け',
  'innies-and-outies': 'へこみと出っ張り',
  'many-innies': '多数のへこみと出っ張り',
};
