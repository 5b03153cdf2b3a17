import type { Document, Place } from "../../domain/document.ts";
import { headingsOver, sectionName } from "../outline.ts";

/** The place of a quote that the document does not have. */
export const NOWHERE: Place = { block: -1, start: 0, end: 0 };

/** Words that a document repeats more often than this are looked for only in their first places. */
const MOST_PLACES = 500;
const WORD = /^[\p{L}\p{N}]{2}$/u;

/** A text with one kind of quote mark, dash and space. Its length is kept, so places still hold. */
export function fold(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—]/g, "-")
    .replace(/\s/g, " ");
}

/** Whether a quote was found. */
export function isFound(place: Place): boolean {
  return place.block >= 0;
}

/** Whether two places share a character. */
export function overlaps(a: Place, b: Place): boolean {
  return a.block === b.block && a.start < b.end && b.start < a.end;
}

/** Finds quotes in one document by their words. */
export class Locator {
  /** The blocks' folded text, a line each, and where each line starts. */
  readonly #text: string;
  readonly #starts: number[] = [0];
  /** For each block, the heading of its section. */
  readonly #sections: (number | undefined)[];
  readonly #found = new Map<string, Place[]>();

  constructor(readonly document: Document) {
    this.#text = document.blocks.map(({ text }) => fold(text)).join("\n");
    for (const { text } of document.blocks) this.#starts.push((this.#starts.at(-1) ?? 0) + text.length + 1);
    this.#sections = document.blocks.map((_, block) => headingsOver(document, block)[0]?.index);
  }

  /** A place for each quote of a passage. Where words repeat, it keeps the passage together and in its section. */
  passage(quotes: string[], section?: string): Place[] {
    const options = quotes.map((quote) => this.#occurrences(quote));
    const starts = options.find((places) => places.length > 0) ?? [];
    const named = starts.filter(({ block }) => sectionName(this.document, block) === section);
    const readings = (named.length > 0 ? named : starts).map((start) => {
      let [last, cost] = [{ ...start, end: start.start }, 0];
      const places = options.map((candidates) => {
        const place = this.#nearest(last, candidates);
        if (place) [last, cost] = [place, cost + this.#distance(last, place)];
        return place ?? NOWHERE;
      });
      return { places, cost };
    });
    return least(readings, ({ cost }) => cost)?.places ?? quotes.map(() => NOWHERE);
  }

  /** A quote's place: within the passage if it can be, and there the next after `last`. */
  quote(quote: string, passage: Place[], last: Place): Place {
    const all = this.#occurrences(quote);
    const within = all.filter((place) => passage.some((part) => overlaps(part, place)));
    return this.#nearest(last, within.length > 0 ? within : all) ?? NOWHERE;
  }

  #occurrences(quote: string): Place[] {
    const places = this.#found.get(quote) ?? this.#search(fold(quote).replace(/ +/g, " "));
    this.#found.set(quote, places);
    return places;
  }

  /** Where some words stand, in reading order. Part of a word counts only if it is nowhere whole. */
  #search(sought: string): Place[] {
    const [whole, partial]: [Place[], Place[]] = [[], []];
    const splits = (at: number): boolean => at > 0 && WORD.test(this.#text.slice(at - 1, at + 1));
    for (let at = this.#text.indexOf(sought); at >= 0; at = this.#text.indexOf(sought, at + 1)) {
      const block = firstIndex(this.#starts, (start) => start > at) - 1;
      const start = at - (this.#starts[block] ?? 0);
      (splits(at) || splits(at + sought.length) ? partial : whole).push({ block, start, end: start + sought.length });
      if (whole.length >= MOST_PLACES) return whole;
    }
    return whole.length > 0 ? whole : partial.slice(0, MOST_PLACES);
  }

  /** Of places in reading order, only the next one and the first in the last block before it can be nearest. */
  #nearest(from: Place, places: Place[]): Place | undefined {
    const next = firstIndex(places, (place) => !isBehind(from, place));
    const lastBlock = places[next - 1]?.block ?? Infinity;
    const before = firstIndex(places, ({ block }) => block >= lastBlock);
    const pair = [before, next].flatMap((index) => places[index] ?? []);
    return least(pair, (place) => this.#distance(from, place));
  }

  /** Leaving the section costs most, then going backwards, then the blocks between. */
  #distance(from: Place, to: Place): number {
    const penalty = (this.#sections[from.block] === this.#sections[to.block] ? 0 : 2) + (isBehind(from, to) ? 1 : 0);
    return penalty * this.#sections.length + Math.abs(to.block - from.block);
  }
}

function isBehind(from: Place, to: Place): boolean {
  return to.block < from.block || (to.block === from.block && to.start < from.end);
}

/** Binary search: the first index from which a test holds, or the length. */
function firstIndex<Item>(items: Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function least<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
