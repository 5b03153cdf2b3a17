import type { TextLine } from "./lines.ts";

/** A stretch of one page in reading order: lines of text, or a table. */
export type Passage =
  | {
      role: "heading" | "item" | "inside-item" | "paragraph" | "untagged";
      lines: TextLine[];
      /** A tagged heading's rank. */
      level?: number;
    }
  | { role: "table"; rows: TextLine[][][] };
