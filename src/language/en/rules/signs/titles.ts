export default { sign: 'Sign' };
