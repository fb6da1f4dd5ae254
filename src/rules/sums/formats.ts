import { switchedBy } from '../../formats/part.ts';

export default switchedBy({ sums: true }, 'sums', 'sums?');
