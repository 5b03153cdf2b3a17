import type { Block, Document, Place } from "../domain/document.ts";
import type { Quote } from "../domain/rule.ts";
import { sentenceRanges } from "../language/sentences.ts";

/** A run of text with no full stop is cut here, so that one model pass can hold any sentence. */
const MOST_WORDS = 160;
/** No run of words averages more characters than this. */
const LONG_WORD = 30;
const RUN = new RegExp(`\\S+(?:\\s+\\S+){0,${MOST_WORDS - 1}}`, "g");

/** Every sentence in reading order. A heading or a table row is one. */
export function sentencesOf(document: Document): Place[] {
  return document.blocks.flatMap(({ kind, text }, block) => {
    const ranges = kind === "heading" || kind === "row" ? [{ start: 0, end: text.length }] : sentenceRanges(text);
    return ranges.flatMap(({ start, end }) =>
      [...text.slice(start, end).matchAll(RUN)].map((run) => ({
        block,
        start: start + run.index,
        end: start + run.index + run[0].length,
      })),
    );
  });
}

export function textAt(document: Document, { block, start, end }: Place): string {
  return document.blocks[block]?.text.slice(start, end) ?? "";
}

export function quoteAt(document: Document, { block, start, end }: Place): Quote {
  return { quote: textAt(document, { block, start, end }), place: { block, start, end } };
}

/** A whole block as a quote. */
export function blockQuote(document: Document, block: number): Quote {
  return quoteAt(document, { block, start: 0, end: document.blocks[block]?.text.length ?? 0 });
}

/** The blocks that a block sits under, nearest first. */
export function ancestors(document: Document, block: number): (Block & { index: number })[] {
  const index = document.blocks[block]?.parent;
  const parent = document.blocks[index ?? -1];
  return parent && index !== undefined ? [{ ...parent, index }, ...ancestors(document, index)] : [];
}

/** The headings that a block is or stands under, nearest first. */
export function headingsOver(document: Document, block: number): (Block & { index: number })[] {
  const own = document.blocks[block];
  const chain = own ? [{ ...own, index: block }, ...ancestors(document, block)] : [];
  return chain.filter(({ kind }) => kind === "heading");
}

/** The name of the section that holds a block. */
export function sectionName(document: Document, block: number): string {
  const [heading] = headingsOver(document, block);
  return heading ? `${heading.marker ?? ""} ${heading.text}`.trim() : document.title;
}

export function firstWords(text: string, count: number): string {
  return text.split(" ", count).join(" ");
}

export function lastWords(text: string, count: number): string {
  return text
    .slice(-LONG_WORD * count)
    .split(" ")
    .slice(-count)
    .join(" ");
}

/** A place widened to whole words, less the punctuation and joining word that trail it. */
export function wholeWords(document: Document, { block, start, end }: Place): Place {
  const text = document.blocks[block]?.text ?? "";
  const from = text.lastIndexOf(" ", start) + 1;
  const space = text.indexOf(" ", end - 1);
  let quote = text.slice(from, space < 0 ? undefined : space).replace(/(?:[,;]? (?:and|or))?[.,;:—–-]{0,3}$/, "");
  if (quote.endsWith(")") && !quote.includes("(")) quote = quote.slice(0, -1);
  const skipped = quote.startsWith("(") && !quote.includes(")") ? 1 : 0;
  return { block, start: from + skipped, end: from + quote.length };
}

/** Items by the block that each belongs to, in order. One that belongs to none is left out. */
export function byBlock<Item>(items: Item[], blockOf: (item: Item) => number | undefined): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const block = blockOf(item);
    if (block !== undefined && !groups.get(block)?.push(item)) groups.set(block, [item]);
  }
  return groups;
}
