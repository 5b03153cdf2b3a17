import { readFileSync } from "node:fs";
import { clip } from "./text.ts";

/** An Adaptive Card element or action, as JSON. */
export type Element = Record<string, unknown>;

const TEMPLATES: Record<string, Element> = JSON.parse(
  readFileSync(new URL("../../dialogs/cards/elements.json", import.meta.url), "utf8"),
);

/** Longer text is cut, so that one element always fits in a Teams message. Its source link has the rest. */
const LONGEST_TEXT = 3000;

/** The named element of dialogs/cards/elements.json, with each "$key" replaced by that value. */
export function element(name: string, values: Record<string, unknown>): Element {
  return JSON.parse(JSON.stringify(TEMPLATES[name]), (_key, value) =>
    typeof value === "string" && value.startsWith("$") ? values[value.slice(1)] : value,
  );
}

/** The named element around plain text. A TextRun reads no Markdown. */
export function textElement(name: string, text: string): Element {
  return element(name, { text: withoutFunctions(clip(text, LONGEST_TEXT)) });
}

/** Text for a place where cards read Markdown, escaped so that it shows as written and links nowhere. */
export function escapeMarkdown(text: string): string {
  return withoutFunctions(clip(text, LONGEST_TEXT))
    .replace(/[\\`*_~[\]<]|&(?=#?\w+;)|^[#>+-]/g, "\\$&")
    .replaceAll("://", ":\u2060//")
    .replace(/^(\d+)([.)]) /, "$1\\$2 ");
}

/** Cards run {{DATE(…)}} and {{TIME(…)}} in any text. A word joiner between the braces stops that, unseen. */
function withoutFunctions(text: string): string {
  return text.replace(/\{(?=\{)/g, "{\u2060");
}
