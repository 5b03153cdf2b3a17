import { stringify } from "csv-stringify/sync";
import type { Report, Row } from "./report-tables.ts";
import { indented, printable } from "./terminal.ts";

const WIDEST_COLUMN = 50;
const TITLES: Record<keyof Report, string> = {
  rules: "Outcomes by rule",
  stops: "Where people gave up",
  feedback: "Feedback",
  unanswered: "Questions that no document answered",
};

/** Every table of a report, for a terminal. */
export function reportText(report: Report): string {
  const tables = Object.entries(TITLES).map(([name, title]) => [
    title,
    ...indented(aligned(report[name as keyof Report])),
  ]);
  return printable(tables.map((lines) => lines.join("\n")).join("\n\n"));
}

/** One table as CSV. A cell that a spreadsheet would run as a formula is made text. */
export function tableCsv(rows: Row[]): string {
  return stringify(rows, { header: true, bom: true, escape_formulas: true, quoted_string: true });
}

function aligned(rows: Row[]): string[] {
  if (!rows[0]) return ["None."];
  const header = Object.keys(rows[0]);
  const cells = [header, ...rows.map((row) => Object.values(row).map((cell) => String(cell).replace(/\s+/g, " ")))];
  const widths = header.map((_, at) => cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const padded = (cell: string, at: number): string => cell.padEnd(Math.min(widths[at] ?? 0, WIDEST_COLUMN));
  return cells.map((row) => row.map(padded).join("  ").trimEnd());
}
