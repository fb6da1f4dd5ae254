/** The page is the board alone, in a frame on someone else's site. */
export const isEmbedded: boolean = new URLSearchParams(location.search).has('embed');
