/**
 * The length that a reused column starts with, which is above that of a window of running text. Each time that a column
 * grows, V8 discards the optimised code that fills it.
 */
export const FIRST_CAPACITY = 4200;
