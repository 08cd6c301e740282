/** The width of each column of the orders, in the fixed-width file. */
export const WIDTHS = [9, 24, 34, 4, 7, 11, 6, 10, 6, 6, 11, 40];
