export default { 'sum-front': 'Front of a sum', 'sum-bound': 'Sum out of reach' };
