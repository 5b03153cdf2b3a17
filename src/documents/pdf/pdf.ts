import type { Document } from "../../domain/document.ts";
import { DocumentError } from "../errors.ts";
import { typedMarker } from "../markers.ts";
import { type RawBlock, tableRows } from "../raw.ts";
import { buildDocument } from "../structure.ts";
import { group, type TextLine, withoutRunningText } from "./lines.ts";
import { readPages } from "./pages.ts";
import { paragraphsOf } from "./paragraphs.ts";
import type { Passage } from "./passage.ts";
import { taggedPassages } from "./tagged.ts";
import { Typography } from "./typography.ts";
import { untaggedPassages } from "./untagged.ts";

/** A block with the line that it starts on. Its indent is still that line's place on the page. */
type Placed = { block: RawBlock; first?: TextLine; untagged?: boolean };

/** A scan may still carry a stamp or a page number as text. */
const LEAST_CHARACTERS_A_PAGE = 20;
/** Indents this close, in points, are the same. */
const SAME_INDENT = 4;

/** Reads a PDF by its tag tree where it has one, and else by positions and font sizes. */
export async function parsePdf(bytes: Uint8Array, path: string): Promise<Document> {
  const pages = withoutRunningText(await readPages(bytes, path));
  const characters = pages.flatMap((page) => page.runs).reduce((sum, run) => sum + run.text.length, 0);
  if (characters < pages.length * LEAST_CHARACTERS_A_PAGE) throw new DocumentError(path, "scanned");

  const typography = new Typography(pages);
  const passages = pages.map((page) => taggedPassages(page) ?? untaggedPassages(page));
  const hasHeadingTags = passages.flat().some(({ role }) => role === "heading");
  const placed = passages.flatMap((onPage, index) =>
    alignColumns(onPage.flatMap((passage) => blocksOf(passage, index + 1, typography, hasHeadingTags))),
  );
  return buildDocument({ blocks: joinAcrossBreaks(markDrawnBullets(snapIndents(placed))) }, path);
}

function blocksOf(passage: Passage, page: number, typography: Typography, hasHeadingTags: boolean): Placed[] {
  if (passage.role === "table") {
    const rows = passage.rows.map((row) => ({ cells: row.map((cell) => typography.unwrap(cell)), page }));
    return tableRows(rows).map((block) => ({ block }));
  }
  const { role, lines } = passage;
  const untagged = role === "untagged";
  const paragraphs = role === "heading" ? [lines] : paragraphsOf(lines, !untagged, typography);
  return paragraphs.map((paragraph, index) => {
    const first = paragraph[0] as TextLine;
    const text = typography.unwrap(paragraph);
    const looksLikeHeading = (untagged || !hasHeadingTags) && text.length < 200 && !/[.;,]$/.test(text);
    const level = passage.level ?? (looksLikeHeading ? typography.levelOf(first) : undefined);
    if (level) return { first, block: { kind: "heading", text, level, page } };
    const kind = role === "item" && index === 0 && !typedMarker(text) ? "item" : "paragraph";
    const prominent = paragraph.every((line) => typography.isProminent(line)) && !/^\p{Ll}/u.test(text);
    // Text with no label starts where its item's text does, yet sits inside that item.
    const indent = first.x + (role === "inside-item" ? SAME_INDENT + 1 : 0);
    return { first, untagged, block: { kind, text, prominent, indent, page } };
  });
}

/** Measures the indents in a later column from that column's edge, so that a list can run on into it. */
function alignColumns(placed: Placed[]): Placed[] {
  const edgeOf = (some: Placed[]): number =>
    some.reduce((edge, { first }) => Math.min(edge, first?.x ?? edge), Infinity);
  const pageEdge = edgeOf(placed);
  const columns = group(placed, (a, b) => Math.abs((b.first?.x ?? 0) - (a.first?.x ?? 0)) < 120);
  for (const column of columns) {
    const shift = edgeOf(column) - pageEdge;
    for (const { block } of column) if (block.indent !== undefined && shift >= 120) block.indent -= shift;
  }
  return placed;
}

function snapIndents(placed: Placed[]): Placed[] {
  const indents = placed.map(({ block }) => block).toSorted((a, b) => (a.indent ?? 0) - (b.indent ?? 0));
  let stop = -Infinity;
  for (const block of indents) {
    if ((block.indent ?? 0) - stop > SAME_INDENT) stop = block.indent ?? 0;
    block.indent = stop;
  }
  return placed;
}

/** Browsers draw bullets as shapes, so without tags a list is only some indented text after a colon. */
function markDrawnBullets(placed: Placed[]): RawBlock[] {
  let leadIn: RawBlock | undefined;
  return placed.map(({ block, untagged }, index) => {
    const before = placed[index - 1]?.block;
    const isPlain = untagged && !typedMarker(block.text);
    const isUnder = (other: RawBlock | undefined): boolean => !!other && (block.indent ?? 0) > (other.indent ?? 0);
    if (!isPlain || !isUnder(leadIn))
      leadIn = before?.text.endsWith(":") && before.kind === "paragraph" ? before : undefined;
    return isPlain && isUnder(leadIn) ? { ...block, kind: "item" } : block;
  });
}

/** Mends a paragraph or table that a new page or column cut in two. */
function joinAcrossBreaks(blocks: RawBlock[]): RawBlock[] {
  const joined: RawBlock[] = [];
  let header: RawBlock | undefined;
  for (const block of blocks) {
    const before = joined.at(-1);
    const newPage = before !== undefined && before.page !== block.page;
    if (block.opensTable && newPage && before.cells?.length === block.cells?.length) {
      if (block.text !== header?.text) joined.push({ ...block, opensTable: false });
      continue;
    }
    if (block.opensTable) header = block;
    const isOpen =
      before && /^(?:paragraph|item)$/.test(before.kind) && !before.prominent && !/[.:;?!]$/.test(before.text);
    const goesOn = /^\p{Ll}/u.test(block.text) && !typedMarker(block.text);
    const isRest = block.kind === "paragraph" || (block.kind === "item" && newPage && before.kind === "paragraph");
    if (isOpen && goesOn && isRest) before.text += ` ${block.text}`;
    else joined.push(block);
  }
  return joined;
}
