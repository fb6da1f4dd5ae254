export default { unequal: 'UnequalのゲームID' };
