export const NOT_TO_FILL: string = 'not to be filled';
