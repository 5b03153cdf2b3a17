import type { Element, Nodes, Root } from "hast";
import { isFurniture } from "./furniture.ts";
import { holdsData, rowsOf } from "./html-tables.ts";
import { joinLines, type Line } from "./lines.ts";
import { formatNumber } from "./number-formats.ts";
import { cleanText, type RawBlock } from "./raw.ts";
import { findAll, INLINE, lineOf, textOf } from "./tree.ts";

/** What the source lines of a Markdown or text file show that its tree does not. */
export type SourceLayout = {
  indentOf(line: number): number;
  startsParagraph(line: number, itemIndent: number): boolean;
};

/** Where the walk is: the indent of the enclosing item (-1 outside lists) and the inherited styles. */
type Context = { item: number; margin: number; bold: boolean; pre: boolean };

const POINTS: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835, em: 12, rem: 12 };

/** The blocks of an HTML tree, which may have come from Markdown. */
export function blocksOfTree(root: Root | Element, layout?: SourceLayout): RawBlock[] {
  const walk = new TreeWalk(layout);
  walk.visit(root, { item: -1, margin: 0, bold: false, pre: false });
  walk.endParagraph();
  return walk.blocks;
}

class TreeWalk {
  readonly blocks: RawBlock[] = [];
  private lines: Line[] = [];
  private line: Line | undefined;
  private afterBreak = false;

  constructor(private readonly layout: SourceLayout | undefined) {}

  visit(node: Nodes, context: Context): void {
    if (node.type === "text") this.text(node.value, lineOf(node).line, context);
    else if (node.type === "root") this.children(node, context);
    else if (node.type === "element" && !isFurniture(node)) this.element(node, styled(node, context));
  }

  endParagraph(): void {
    for (const line of this.lines) line.text = cleanText(line.text);
    for (const block of joinLines(this.lines)) this.blocks.push(block);
    [this.lines, this.line, this.afterBreak] = [[], undefined, false];
  }

  private children(node: Root | Element, context: Context): void {
    for (const child of node.children) this.visit(child, context);
  }

  private element(node: Element, context: Context): void {
    const tag = node.tagName;
    if (INLINE.has(tag)) {
      this.children(node, context);
      return;
    }
    if (tag === "br" && !this.afterBreak) {
      [this.line, this.afterBreak] = [undefined, true];
      return;
    }
    this.endParagraph();
    if (/^h[1-6]$/.test(tag)) {
      this.blocks.push({ kind: "heading", text: textOf(node), level: Number(tag[1]), ...lineOf(node) });
    } else if (tag === "ul" || tag === "ol") this.list(node, context);
    else if (tag === "table" && holdsData(node)) this.table(node, context);
    else this.children(node, context);
    this.endParagraph();
  }

  private text(value: string, firstLine: number | undefined, context: Context): void {
    const parts = this.layout || context.pre ? value.split("\n") : [value];
    for (const [offset, part] of parts.entries()) {
      if (offset > 0 && !this.line && context.pre) this.endParagraph();
      if (offset > 0) this.line = undefined;
      if (!this.line && part.trim()) this.startLine(firstLine && firstLine + offset, context);
      if (!this.line) continue;
      this.line.text += part;
      if (!context.bold && /[\p{L}:.]/u.test(part)) this.line.prominent = false;
    }
  }

  private startLine(line: number | undefined, context: Context): void {
    const layout = line === undefined ? undefined : this.layout;
    const indent = layout ? layout.indentOf(line ?? 0) : context.item + 1 + context.margin;
    const afterBreak = this.afterBreak || (layout?.startsParagraph(line ?? 0, context.item) ?? false);
    this.line = { text: "", prominent: context.item < 0, indent, line, afterBreak };
    this.lines.push(this.line);
    this.afterBreak = false;
  }

  private list(node: Element, context: Context): void {
    const items = node.children.filter((child) => child.type === "element");
    const typed = this.layout?.indentOf(lineOf(items[0]).line ?? 0) ?? 0;
    const indent = Math.max(context.item + 1, typed) + context.margin + marginOf(items[0]) + exportedLevel(node);
    const inside = { ...context, item: indent, margin: 0 };
    let number = Number(node.properties.start ?? 1) - 1;
    for (const item of items) {
      const at = this.blocks.length;
      this.visit(item, inside);
      if (item.tagName !== "li") continue;
      number = Number(item.properties.value ?? number + 1);
      const first = this.blocks[at];
      if (first?.kind !== "paragraph") continue;
      Object.assign(first, { kind: "item", indent, prominent: false });
      if (node.tagName === "ol") first.marker = `${formatNumber(number, listType(node))}.`;
    }
  }

  private table(node: Element, context: Context): void {
    for (const caption of findAll(node, ({ tagName }) => tagName === "caption")) this.visit(caption, context);
    for (const row of rowsOf(node)) this.blocks.push(row);
  }
}

function styled(node: Element, context: Context): Context {
  const { tagName, properties } = node;
  const style = String(properties.style ?? "");
  const weight = /(?<![\w-])font-weight: ?(\w+)/.exec(style)?.[1];
  return {
    ...context,
    margin: context.margin + (tagName === "p" ? marginOf(node) : 0),
    bold: weight ? /bold|[6-9]00/.test(weight) : context.bold || /^(?:b|strong|dt|summary)$/.test(tagName),
    pre: context.pre || tagName === "pre",
  };
}

function marginOf(node: Element | undefined): number {
  const [, size, unit] = /margin-left: ?([\d.]+)([a-z]+)/.exec(String(node?.properties.style)) ?? [];
  return Math.round((Number(size) || 0) * (POINTS[unit ?? ""] ?? 0));
}

/** Google Docs exports nested lists side by side, with the depth in a class name. */
function exportedLevel(list: Element): number {
  return Number(/lst-kix_\w+-(\d)/.exec(String(list.properties.className ?? ""))?.[1] ?? 0);
}

function listType({ properties }: Element): string {
  return /list-style(?:-type)?: ?([\w-]+)/.exec(String(properties.style ?? ""))?.[1] ?? String(properties.type ?? "1");
}
