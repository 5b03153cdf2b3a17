import { group, linesOf, rowsOf, type TextLine } from "./lines.ts";
import type { Page } from "./pages.ts";
import type { Passage } from "./passage.ts";

type Row = TextLine[];

const MOST_COLUMNS = 4;
/** Lines of prose are longer than this on average, and most cells of a table are shorter. */
const PROSE_LINE = 22;

/** A page's passages by where its text is drawn: columns are read one after the other. */
export function untaggedPassages(page: Page): Passage[] {
  return columnsOf(rowsOf(page.runs), MOST_COLUMNS).flatMap(passagesOf);
}

/** Cuts rows into stretches of one column each, in reading order. */
function columnsOf(rows: Row[], most: number): Row[][] {
  const gutter = most > 1 ? findGutter(rows) : undefined;
  if (gutter === undefined) return [rows];
  const crosses = (row: Row): boolean => row.some((line) => line.x < gutter && line.right > gutter);
  const bands = group(rows, (a, b) => crosses(a) === crosses(b)).map((band) => {
    const side = (isLeft: boolean): Row[] =>
      band.map((row) => row.filter((line) => line.x < gutter === isLeft)).filter((row) => row.length > 0);
    const sides = [side(true), side(false)];
    return band.some(crosses) || !sides.every(isProse) ? [band] : sides.flatMap((each) => columnsOf(each, most - 1));
  });
  return group(bands, (a, b) => a.length === 1 && b.length === 1).flatMap((run) =>
    run.length > 1 ? [run.flat(2)] : run.flat(),
  );
}

/** Just left of where most lines start, among those that start to the right of some other line's end. */
function findGutter(rows: Row[]): number | undefined {
  const lines = rows.flat();
  const left = lines.reduce((least, line) => Math.min(least, line.x), Infinity);
  const starts = lines.filter((line) => line.x > left + 120).toSorted((a, b) => a.x - b.x);
  const [edge] = group(starts, (a, b) => b.x - a.x < 2).toSorted((a, b) => b.length - a.length);
  if (!edge?.[0] || edge.length < 2) return undefined;
  // The column's own margin may be a list's indent further left.
  const indented = edge[0].x;
  return (starts.find((line) => line.x > indented - 40)?.x ?? indented) - 2;
}

function isProse(rows: Row[]): boolean {
  const lines = rows.flat();
  return rows.length >= 3 && lines.reduce((sum, line) => sum + line.text.length, 0) > lines.length * PROSE_LINE;
}

/** Two or more rows in pieces are a table, with the wrapped lines of their cells. */
function passagesOf(rows: Row[]): Passage[] {
  const inTable = new Set<Row>();
  for (const [index, row] of rows.entries()) {
    const before = rows[index - 1];
    const wraps =
      before && inTable.has(before) && isClose(before, row) && (row[0]?.right ?? 0) < (before.at(-1)?.right ?? 0) + 200;
    const isCell = wraps && ((row[0]?.x ?? 0) > (before[0]?.right ?? 0) || (rows[index + 1]?.length ?? 0) > 1);
    if (row.length > 1 || isCell) inTable.add(row);
  }
  const stretches = group(rows, (a, b) => inTable.has(a) === inTable.has(b));
  const isTable = (stretch: Row[]): boolean => stretch.filter((row) => row.length > 1).length > 1;
  return group(stretches, (a, b) => !isTable(a) && !isTable(b)).map((parts): Passage => {
    const stretch = parts.flat();
    if (parts.length === 1 && isTable(stretch)) return { role: "table", rows: cellsOf(stretch) };
    return { role: "untagged", lines: stretch.flatMap((row) => linesOf(row.flatMap((line) => line.runs))) };
  });
}

function isClose(before: Row, row: Row): boolean {
  return (row[0]?.y ?? 0) - (before[0]?.y ?? 0) < (row[0]?.size ?? 0) * 1.5;
}

/** Puts each piece in the column of the fullest row that it overlaps. A close, partial row is a wrapped line. */
function cellsOf(rows: Row[]): TextLine[][][] {
  const columns = rows.reduce((fullest, row) => (row.length > fullest.length ? row : fullest)).slice(0, 50);
  const wraps = (before: Row, row: Row): boolean =>
    isClose(before, row) && (row.length < columns.length || row.every((line) => /^\p{Ll}/u.test(line.text)));
  return group(rows, wraps).map((lines) => {
    const cells = columns.map((): TextLine[] => []);
    for (const line of lines.flat()) {
      const overlaps = columns.map((column) => Math.min(column.right, line.right) - Math.max(column.x, line.x));
      cells[overlaps.indexOf(Math.max(...overlaps))]?.push(line);
    }
    return cells;
  });
}
