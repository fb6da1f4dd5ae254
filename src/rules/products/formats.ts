import { switchedBy } from '../../formats/part.ts';

export default switchedBy({ clueKind: 'product' }, 'products', 'products?');
