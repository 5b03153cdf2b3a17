import { startsItem } from "./markers.ts";
import type { RawBlock } from "./raw.ts";

/** One line of a paragraph, cleaned. */
export type Line = {
  text: string;
  prominent: boolean;
  indent: number;
  line: number | undefined;
  /** The writer ended the line before on purpose; it did not just wrap. */
  afterBreak: boolean;
};

const CONNECTIVE = /^(?:AND|OR|and|or)$/;

/** Joins wrapped lines, and starts a new paragraph at each line that begins an item or stands alone. */
export function joinLines(lines: Line[]): RawBlock[] {
  const blocks: RawBlock[] = [];
  let opening = "";
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    const block = blocks.at(-1);
    if (block && previous && !startsBlock(line, previous, opening)) {
      block.text += ` ${line.text}`;
      block.prominent &&= line.prominent;
      continue;
    }
    const { text, prominent, indent } = line;
    blocks.push({ kind: "paragraph", text, prominent, indent, ...(line.line && { line: line.line }) });
    opening = text;
  }
  return blocks;
}

function startsBlock(line: Line, previous: Line, opening: string): boolean {
  if (previous.text === "" || startsItem(line.text, previous.text)) return true;
  if (CONNECTIVE.test(line.text)) return line.text === line.text.toUpperCase();
  // After an item that wrapped, the sign of a list is on that item's opening line.
  if (/^[-–—] /.test(line.text) && startsItem(line.text, opening)) return line.indent <= previous.indent;
  if (!/^["'(]?[\p{Lu}\d]/u.test(line.text)) return false;
  const isCaption = previous.text === opening && (previous.prominent ? !line.prominent : /^[^.]+\?$/.test(opening));
  return line.afterBreak || isCaption;
}
