/** How a delimited file separates and quotes its cells. */
export interface Syntax {
  delimiter: string;
  /** One ASCII character, or empty where nothing is quoted. */
  quote: string;
  /** What precedes a quote inside a quoted cell: the quote itself, or a backslash. */
  escape: string;
  /** A run of spaces is one delimiter, as in columns that are lined up. */
  aligned?: boolean;
}
