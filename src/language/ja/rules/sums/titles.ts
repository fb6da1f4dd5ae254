export default { 'sum-front': '合計と先頭のビル', 'sum-bound': '届かない合計' };
