export default { 'mixed-front': 'Höhe oder Anzahl', 'mixed-count': 'Es muss die Anzahl sein' };
