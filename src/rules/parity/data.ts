export default {
  'odd-and-even': { code: 'OE', after: 'exclusion' },
  'parity-count': { code: 'PC', after: 'full-view' },
} as const;
