import type { Button, Citation, Part, Reply } from "../domain/reply.ts";
import { printable } from "./terminal.ts";

const MARKS = { met: "✓", failed: "✗", unsure: "?" };

/** The buttons of a reply by the word that presses each: "/1", "/2" and so on, since a bare number is an answer. */
export function buttonsByCommand(reply: Reply): Map<string, Button> {
  return new Map(reply.buttons.map((button, index) => [`/${index + 1}`, button]));
}

/** A reply as lines for a terminal. */
export function replyText(reply: Reply): string {
  const buttons = [...buttonsByCommand(reply)].map(([command, { title }]) => `[${command} ${title}]`).join(" ");
  return printable([...reply.parts.flatMap(partLines), buttons].filter(Boolean).join("\n"));
}

function partLines(part: Part): string[] {
  if (part.kind === "quote") return [`  "${part.citation.quote}" ${sourceOf(part.citation)}`];
  if (part.kind === "options") return part.options.map(({ title }, index) => `  ${index + 1}. ${title}`);
  if (part.kind !== "list") return [part.text];
  return part.items.map(({ text, mark, citation }) =>
    `  ${mark ? MARKS[mark] : "-"} ${text} ${citation ? sourceOf(citation) : ""}`.trimEnd(),
  );
}

function sourceOf({ document, section }: Citation): string {
  return `(${[document, section].filter(Boolean).join(", ")})`;
}
