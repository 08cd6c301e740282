/** How a delimited file separates and quotes its cells. */
export interface Syntax {
  delimiter: string;
  /** One ASCII character, or empty where nothing is quoted. */
  quote: string;
  /** What precedes a quote inside a quoted cell: the quote itself, or a backslash. */
  escape: string;
  /** A run of spaces is one delimiter, as in columns that are lined up. */
  aligned?: boolean;
  /** A line may be quoted whole, as a spreadsheet saves a line that it kept in one cell. */
  wrapped?: boolean;
}
