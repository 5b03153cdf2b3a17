import type { Element } from "hast";
import { type RawBlock, tableRows } from "./raw.ts";
import { findAll, lineOf, textOf } from "./tree.ts";

const MOST_SPANNED = 50;

/** Whether a table is a real one. Those of one column or row, or around headings or tables, only lay a page out. */
export function holdsData(table: Element): boolean {
  const rows = findAll(table, ({ tagName }) => tagName === "tr");
  if (rows.length < 2 || rows.every((row) => cellsOf(row).length < 2)) return false;
  return findAll(table, ({ tagName }) => /^(?:table|h[1-3])$/.test(tagName)).length === 0;
}

/** A table's rows. A cell that spans rows is repeated in each, so that every row stands alone. */
export function rowsOf(table: Element): RawBlock[] {
  const above: { text: string; rowsLeft: number }[] = [];
  const rows = findAll(table, ({ tagName }) => tagName === "tr").map((row) => {
    const cells: string[] = [];
    const repeatFromAbove = (): void => {
      for (let cell = above[cells.length]; cell && cell.rowsLeft-- > 0; cell = above[cells.length])
        cells.push(cell.text);
    };
    for (const cell of cellsOf(row)) {
      repeatFromAbove();
      for (let column = 0; column < span(cell.properties.colSpan); column++) {
        const text = column === 0 ? textOf(cell) : "";
        above[cells.push(text) - 1] = { text, rowsLeft: span(cell.properties.rowSpan) - 1 };
      }
    }
    repeatFromAbove();
    return { cells, ...lineOf(row) };
  });
  return tableRows(rows);
}

function span(attribute: unknown): number {
  return Math.min(Math.max(Number(attribute) || 1, 1), MOST_SPANNED);
}

function cellsOf(row: Element): Element[] {
  return findAll(row, ({ tagName }) => tagName === "td" || tagName === "th");
}
