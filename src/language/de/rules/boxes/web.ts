export default { picker: 'Blöcke, Breite × Höhe' };
