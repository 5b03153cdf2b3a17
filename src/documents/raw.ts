import type { Block } from "../domain/document.ts";

/** A block as its format shows it, before numbering and nesting are worked out. */
export type RawBlock = Omit<Block, "parent"> & {
  /** Distance from the margin, in any unit. Only its order among nearby blocks counts. */
  indent?: number;
  /** All of the text is bold, or otherwise set apart like a heading. */
  prominent?: boolean;
  /** The first row of its table. */
  opensTable?: boolean;
};

/** What a format's reader hands to `buildDocument`. */
export type RawDocument = { title?: string | undefined; blocks: RawBlock[] };

/** Text on one line, with single spaces, straight quotes and no invisible characters. */
export function cleanText(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\ufb00-\ufb04]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** The rows of one table. Empty rows are left out. */
export function tableRows(rows: (Pick<Block, "page" | "line"> & { cells: string[] })[]): RawBlock[] {
  return rows
    .map((row) => ({ ...row, cells: row.cells.map(cleanText) }))
    .filter((row) => row.cells.some(Boolean))
    .map((row, index) => ({ ...row, kind: "row", text: row.cells.join(" | "), opensTable: index === 0 }));
}
