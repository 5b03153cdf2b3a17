import type { Document } from "../../src/domain/document.ts";

const SIGNS = { heading: "#", paragraph: "¶", item: "-", row: "|" };

/** A document as one line per block, indented under its parent. */
export function outline({ blocks }: Document): string[] {
  const depths: number[] = [];
  return blocks.map(({ kind, marker, text, parent }, index) => {
    depths[index] = parent === undefined ? 0 : (depths[parent] ?? 0) + 1;
    return "  ".repeat(depths[index]) + [SIGNS[kind], marker && `<${marker}>`, text].filter(Boolean).join(" ");
  });
}
