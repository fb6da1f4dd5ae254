export default { 'region-crossing': 'Region crossing', 'law-of-leftovers': 'Law of leftovers' };
