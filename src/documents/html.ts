import type { Element, Root } from "hast";
import rehypeParse from "rehype-parse";
import { unified } from "unified";
import type { Document } from "../domain/document.ts";
import { DocumentError, LIMITS } from "./errors.ts";
import { frontMatterTitle } from "./front-matter.ts";
import { blocksOfTree } from "./hast.ts";
import { cleanText } from "./raw.ts";
import { buildDocument } from "./structure.ts";
import { checkDepth, findAll, textOf } from "./tree.ts";

const html = unified().use(rehypeParse).freeze();

/** Reads a web page or a word processor's HTML export. Where a page has one `<main>`, only that is read. */
export function parseHtml(source: string, path: string): Document {
  // Pictures saved inside the page do not count towards its size.
  const text = source.replace(/;base64,[\w+/=]+/g, "");
  if (text.length > LIMITS.textBytes) throw new DocumentError(path, "too-large");
  const [front = "", yaml] = /^\s*---\r?\n(.*?)\n---/s.exec(text) ?? [];
  const tree = html.parse(front.replace(/[^\n]/g, "") + text.slice(front.length));
  checkDepth(tree, path);
  inlineClassStyles(tree, classStyles(tree));

  const [main, otherMain] = findAll(tree, (node) => node.tagName === "main" || node.properties.role === "main");
  const blocks = blocksOfTree(main && !otherMain ? main : tree);
  return buildDocument({ title: frontMatterTitle(yaml) ?? pageTitle(tree), blocks }, path);
}

/** The `<title>`, without the site's name where the rest is the page's top heading. */
function pageTitle(tree: Root): string {
  const first = (node: Root | Element | undefined, tag: string): Element | undefined =>
    node && findAll(node, ({ tagName }) => tagName === tag)[0];
  const [title = "", heading] = [first(first(tree, "head"), "title"), first(tree, "h1")].map(
    (node) => node && cleanText(textOf(node)),
  );
  return heading && title.split(/ [-–—|] /).includes(heading) ? heading : title;
}

/** Exports keep bold and indents in one-class rules such as `.c3{font-weight:700}`. */
function classStyles(tree: Root): Map<string, string> {
  const sheets = findAll(tree, ({ tagName }) => tagName === "style").flatMap(({ children }) => children.map(textOf));
  const styles = new Map<string, string>();
  for (const rule of sheets.join("").split("}")) {
    const [, name, style] = /^\s*\.([\w-]+)\s*\{(.*)/s.exec(rule) ?? [];
    if (name && style) styles.set(name, style.slice(0, 1000));
  }
  return styles;
}

function inlineClassStyles(node: Root | Element, styles: Map<string, string>): void {
  for (const child of node.children) {
    if (child.type !== "element") continue;
    const classes = [child.properties.className].flat().map((name) => styles.get(String(name)));
    child.properties.style = [child.properties.style, ...classes].join(";");
    inlineClassStyles(child, styles);
  }
}
