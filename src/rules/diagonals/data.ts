export default { 'diagonal-crossing': { code: 'DC', after: 'hidden-pair' } } as const;
