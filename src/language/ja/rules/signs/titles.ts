export default { sign: '不等号' };
