export default {
  'first-hidden-front': { code: 'HF', after: 'distance-bound' },
  'first-hidden-rise': { code: 'HR', after: 'full-view' },
} as const;
