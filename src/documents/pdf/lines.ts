import { typedMarker } from "../markers.ts";
import { cleanText } from "../raw.ts";
import type { Page, Run } from "./pages.ts";

/** Runs that sit side by side on one baseline. */
export type TextLine = { text: string; x: number; right: number; y: number; size: number; runs: Run[] };

/** A gap of this many times the font size separates columns or cells. */
const CELL_GAP = 1.2;
const MARGIN = 0.1;
const PAGE_NUMBER = /^[-– ]*(?:page )?#(?: ?(?:of|\/) ?#)?[-– ]*$/;

/** Joins runs that are in reading order into lines. */
export function linesOf(runs: Run[]): TextLine[] {
  return group(runs, onOneLine).map(lineFrom);
}

/** A page's lines from top to bottom, each cut into pieces at its wide gaps. */
export function rowsOf(runs: Run[]): TextLine[][] {
  const rows = group(
    runs.toSorted((a, b) => a.y - b.y),
    (a, b) => b.y - a.y < Math.min(a.size, b.size) * 0.4,
  );
  return rows.map((row) => {
    const adjoins = (a: Run, b: Run): boolean => {
      const isMarker = typedMarker(`${a.text.trim()} A`)?.rest === "A" && !/^[\d.]+\d$/.test(a.text.trim());
      return b.x - a.x - a.width < b.size * (isMarker ? 4 : CELL_GAP);
    };
    return group(
      row.toSorted((a, b) => a.x - b.x),
      adjoins,
    ).map(lineFrom);
  });
}

/** Removes page numbers, and lines that repeat in the top or bottom margin of many pages. */
export function withoutRunningText(pages: Page[]): Page[] {
  const keyOf = (line: TextLine): string => `${Math.round(line.y / 8)} ${shapeOf(line)}`;
  const margins = pages.map(({ runs, height }) =>
    rowsOf(runs.filter(({ y }) => y < height * MARGIN || y > height * (1 - MARGIN))).flat(),
  );
  const repeats = new Map<string, number>();
  for (const key of margins.flatMap((lines) => [...new Set(lines.map(keyOf))]))
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
  const isRunning = (line: TextLine): boolean =>
    PAGE_NUMBER.test(shapeOf(line)) || (repeats.get(keyOf(line)) ?? 0) >= Math.max(2, pages.length * 0.4);
  const running = new Set(
    margins
      .flat()
      .filter(isRunning)
      .flatMap((line) => line.runs),
  );
  return pages.map((page) => ({ ...page, runs: page.runs.filter((run) => !running.has(run)) }));
}

/** Cuts a list wherever two neighbours do not belong together. */
export function group<T>(items: T[], together: (before: T, item: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && together(last.at(-1) as T, item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

function shapeOf(line: TextLine): string {
  return line.text.toLowerCase().replace(/\d+/g, "#");
}

function onOneLine(a: Run, b: Run): boolean {
  return Math.abs(a.y - b.y) < Math.max(a.size, b.size) * 0.6;
}

function lineFrom(runs: Run[]): TextLine {
  let text = "";
  let right = Number.NaN;
  for (const run of runs) {
    text += Math.abs(run.x - right) > run.size * 0.12 ? ` ${run.text}` : run.text;
    right = run.x + run.width;
  }
  const { y, size } = runs.reduce((longest, run) => (run.text.length > longest.text.length ? run : longest));
  return { text: cleanText(text), x: runs[0]?.x ?? 0, right, y, size, runs };
}
