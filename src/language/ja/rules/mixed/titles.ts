export default { 'mixed-front': '高さか、数か', 'mixed-count': '数と決まる手がかり' };
