/** A file's content in reading order, the same whichever format it was saved in. */
export type Document = {
  /** Path within the documents folder, with forward slashes. */
  path: string;
  title: string;
  blocks: Block[];
};

export type Block = {
  kind: "heading" | "paragraph" | "item" | "row";
  /** Plain text on one line, without its marker. A row's cells are joined by " | ". */
  text: string;
  /** Index of the block that this one sits under: its lead-in, enclosing item, table header or heading. */
  parent?: number;
  /** A heading's rank, from 1. */
  level?: number;
  /** The block's own number as printed, such as "(a)", "3." or "AB 2.1.". Bullets have none. */
  marker?: string;
  /** A row's cells. The other rows of a table have its first row as their parent. */
  cells?: string[];
  /** Page of a PDF, from 1. */
  page?: number;
  /** Line of a text format, from 1. */
  line?: number;
};

/** A run of characters in one block's text. */
export type Place = { block: number; start: number; end: number };
