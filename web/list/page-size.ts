/** The sentences on one page of the list. */
export const PAGE = 20;
