export default { sign: { code: 'SG', after: 'marking' } } as const;
