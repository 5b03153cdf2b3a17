import type { Citation, Part, Reply } from "../domain/reply.ts";

/** One entry of a list part. */
export type Item = Extract<Part, { kind: "list" }>["items"][number];

/** The sign before a list item. */
export function sign(item: Item): string {
  return item.mark ? { met: "✓", failed: "✗", unsure: "?" }[item.mark] : "•";
}

/** Text between quotation marks. */
export function quoted(text: string): string {
  return `“${text}”`;
}

/** An item's quote, unless its text is that quote. */
export function extraQuote({ text, citation }: Item): string | undefined {
  return citation && text !== citation.quote ? quoted(citation.quote) : undefined;
}

/** The document and section that a citation is from. */
export function sourceName({ documentTitle, section }: Citation): string {
  return section && section !== documentTitle ? `${documentTitle}, ${section}` : documentTitle;
}

/** Text cut to a length, with an ellipsis if anything was lost. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A reply as plain lines, for wherever a card cannot be shown. */
export function plainText({ parts, buttons }: Pick<Reply, "parts" | "buttons">): string {
  const titles = buttons.map((button) => `[${button.title}]`).join(" ");
  return [...parts.flatMap(lines), titles].filter(Boolean).join("\n");
}

function lines(part: Part): string[] {
  switch (part.kind) {
    case "list":
      return part.items.map((item) =>
        [sign(item), item.text, extraQuote(item), item.citation && `(${sourceName(item.citation)})`]
          .filter(Boolean)
          .join(" "),
      );
    case "quote":
      return [`${quoted(part.citation.quote)} (${sourceName(part.citation)})`];
    case "options":
      return part.options.map((option, index) => `${index + 1}. ${option.title}`);
    default:
      return [part.text];
  }
}
