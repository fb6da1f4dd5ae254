/** The page is the board alone, in a frame on someone else's site. */
export const isEmbedded: boolean = new URLSearchParams(globalThis.location?.search).has('embed');
