export default {
  'product-front': { code: 'PF', after: 'distance-bound' },
  'product-factors': { code: 'PC', after: 'full-view' },
} as const;
