export const ODD_CELL: string = 'odd';
export const EVEN_CELL: string = 'even';
