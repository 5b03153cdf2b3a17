import type { Element, Nodes, Root } from "hast";
import { DocumentError, LIMITS } from "./errors.ts";
import { isFurniture } from "./furniture.ts";

/** The tags that do not break a paragraph. */
export const INLINE = new Set(
  "a abbr b bdi big cite code data del em font i img ins kbd label mark o:p q s samp small span strong sub sup time tt u var wbr".split(
    " ",
  ),
);

/** Throws if a tree is too deep to walk. */
export function checkDepth(node: Nodes, path: string, depth = 0): void {
  if (depth > LIMITS.depth) throw new DocumentError(path, "too-deep");
  if ("children" in node) for (const child of node.children) checkDepth(child, path, depth + 1);
}

/** The visible text of a node, with a space between its blocks. */
export function textOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (!("children" in node) || (node.type === "element" && isFurniture(node))) return "";
  const text = node.children.map(textOf).join("");
  return node.type === "element" && !INLINE.has(node.tagName) ? ` ${text} ` : text;
}

/** The outermost elements under a node that pass `test`. */
export function findAll(node: Root | Element, test: (element: Element) => boolean): Element[] {
  return node.children.flatMap((child) =>
    child.type !== "element" ? [] : test(child) ? [child] : findAll(child, test),
  );
}

/** The source line of a node, as a field of a block. */
export function lineOf(node: Nodes | undefined): { line?: number } {
  // Nodes that the HTML parser moved or implied have a position with no start.
  const line = node?.position?.start?.line;
  return line ? { line } : {};
}
