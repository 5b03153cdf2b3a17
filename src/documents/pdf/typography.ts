import type { TextLine } from "./lines.ts";
import type { Page } from "./pages.ts";

/** What is normal in one PDF, so that headings and broken words can be told from the rest. */
export class Typography {
  private readonly bodyFonts: Set<string>;
  /** The sizes above the body's, largest first. */
  private readonly headingSizes: number[];
  private readonly words: Set<string>;

  constructor(pages: Page[]) {
    const runs = pages.flatMap((page) => page.runs);
    const byUse = <Key>(keyOf: (run: (typeof runs)[number]) => Key): [Key, number][] => {
      const use = new Map<Key, number>();
      for (const run of runs) use.set(keyOf(run), (use.get(keyOf(run)) ?? 0) + run.text.length);
      return [...use].sort((a, b) => b[1] - a[1]);
    };
    const fonts = byUse((run) => run.font);
    const sizes = byUse((run) => Math.round(run.size)).map(([size]) => size);
    this.bodyFonts = new Set(fonts.filter(([, use]) => use > (fonts[0]?.[1] ?? 0) / 2).map(([font]) => font));
    // A sidebar has a font of its own, which shows itself as prose by the wrapped ends of its sentences.
    const sentenceEnds = new Map<string, number>();
    for (const { text, font } of runs) {
      if (/^\p{Ll}[\p{L} ]*\.$/u.test(text.trim())) sentenceEnds.set(font, (sentenceEnds.get(font) ?? 0) + 1);
    }
    for (const [font, count] of sentenceEnds) if (count >= 3) this.bodyFonts.add(font);
    this.headingSizes = sizes.filter((size) => size > (sizes[0] ?? 0) * 1.12).sort((a, b) => b - a);
    this.words = new Set(runs.flatMap((run) => run.text.toLowerCase().match(/\p{L}+/gu) ?? []));
  }

  /** The rank of a heading set in this line's size, if that is larger than the body's. */
  levelOf(line: TextLine): number | undefined {
    return this.headingSizes.indexOf(Math.round(line.size)) + 1 || undefined;
  }

  /** Whether no word of a line is in the body's font. PDF.js on Node 20 does not say which fonts are bold. */
  isProminent(line: TextLine): boolean {
    return line.runs.every((run) => !this.bodyFonts.has(run.font) || !/\p{L}{2}/u.test(run.text));
  }

  /** Joins wrapped lines. A hyphen at the end of one goes if the document has the word without it. */
  unwrap(lines: TextLine[]): string {
    return lines
      .map((line) => line.text)
      .join("\n")
      .replace(/(?<!\p{L})(\p{L}+)[-‐]\n(\p{L}+)/gu, (_, start: string, end: string) =>
        this.words.has((start + end).toLowerCase()) ? start + end : `${start}-${end}`,
      )
      .replaceAll("\n", " ");
  }
}
