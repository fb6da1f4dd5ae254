import { switchedBy } from '../../formats/part.ts';

export default switchedBy({ singleLine: true }, 'single line', 'single[ -]?line');
