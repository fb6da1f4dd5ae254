export default { 'mixed-front': 'Height or count', 'mixed-count': 'It must be a count' };
