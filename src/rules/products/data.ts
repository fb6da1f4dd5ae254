export default {
  'product-front': { code: 'PF', after: 'distance-bound' },
  'product-factors': { code: 'PV', after: 'full-view' },
} as const;
