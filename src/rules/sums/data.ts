export default {
  'sum-front': { code: 'SF', after: 'distance-bound' },
  'sum-bound': { code: 'SB', after: 'distance-bound' },
} as const;
