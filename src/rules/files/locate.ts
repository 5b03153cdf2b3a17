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
  readonly #texts: string[];

  constructor(readonly document: Document) {
    this.#texts = document.blocks.map(({ text }) => fold(text));
  }

  /** A place for each quote of a passage. Where words repeat, it keeps the passage together and in its section. */
  passage(quotes: string[], section?: string): Place[] {
    const options = quotes.map((quote) => this.#occurrences(quote));
    const starts = options.find((places) => places.length > 0) ?? [];
    const named = starts.filter(({ block }) => sectionName(this.document, block) === section);
    const readings = (named.length > 0 ? named : starts).map((start) => {
      let [last, cost] = [{ ...start, end: start.start }, 0];
      const places = options.map((candidates) => {
        const place = least(candidates, (candidate) => this.#distance(last, candidate));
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
    return least(within.length > 0 ? within : all, (place) => this.#distance(last, place)) ?? NOWHERE;
  }

  /** Where a quote stands. Part of a word counts only if it is nowhere whole. */
  #occurrences(quote: string): Place[] {
    const sought = fold(quote).replace(/ +/g, " ");
    const [whole, partial]: [Place[], Place[]] = [[], []];
    for (const [block, text] of this.#texts.entries()) {
      const splits = (at: number): boolean => at > 0 && WORD.test(text.slice(at - 1, at + 1));
      for (let start = text.indexOf(sought); start >= 0; start = text.indexOf(sought, start + 1)) {
        const end = start + sought.length;
        (splits(start) || splits(end) ? partial : whole).push({ block, start, end });
        if (whole.length >= MOST_PLACES) return whole;
      }
    }
    return whole.length > 0 ? whole : partial.slice(0, MOST_PLACES);
  }

  /** Leaving the section costs most, then going backwards, then the blocks between. */
  #distance(from: Place, to: Place): number {
    const section = ({ block }: Place): number | undefined => headingsOver(this.document, block)[0]?.index;
    const backwards = to.block < from.block || (to.block === from.block && to.start < from.end);
    const penalty = (section(from) === section(to) ? 0 : 2) + (backwards ? 1 : 0);
    return penalty * this.#texts.length + Math.abs(to.block - from.block);
  }
}

function least<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
