export default {
  'region-crossing': { code: 'RC', after: 'hidden-pair' },
  'law-of-leftovers': { code: 'LL', after: 'try-and-count' },
} as const;
