export default { 'region-crossing': 'Kreuzung mit dem Gebiet', 'law-of-leftovers': 'Gesetz der Reste' };
