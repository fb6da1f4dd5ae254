export default {
  'mixed-front': { code: 'MF', after: 'distance-bound' },
  'mixed-count': { code: 'MC', after: 'full-view' },
} as const;
