import rehypeRaw from "rehype-raw";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import type { Document } from "../domain/document.ts";
import { DocumentError } from "./errors.ts";
import { frontMatterTitle } from "./front-matter.ts";
import { blocksOfTree, type SourceLayout } from "./hast.ts";
import { typedMarker } from "./markers.ts";
import type { RawBlock } from "./raw.ts";
import { buildDocument } from "./structure.ts";
import { checkDepth } from "./tree.ts";

const markdown = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkFrontmatter)
  .use(function readIndentedTextAsText() {
    this.data().micromarkExtensions?.push({ disable: { null: ["codeIndented"] } });
  })
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeRaw)
  .freeze();

/** Text is not wrapped wider than this. */
const WIDEST_WRAP = 110;
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+] |\d{1,9}[.)] )){50}/m;

/** Reads Markdown or plain text. In a ".txt" file, short lines that stand alone are headings too. */
export function parseMarkdown(source: string, path: string): Document {
  const text = tidy(source);
  if (TOO_DEEP.test(text)) throw new DocumentError(path, "too-deep");
  const isPlain = /\.txt$/i.test(path);
  const tree = markdown.parse(text);
  const front = tree.children[0];
  const title = front?.type === "yaml" ? frontMatterTitle(front.value) : undefined;
  const html = markdown.runSync(tree);
  checkDepth(html, path);
  const blocks = blocksOfTree(html, layoutOf(text.split("\n"), isPlain));
  return buildDocument({ title, blocks: isPlain ? markCaptions(blocks) : blocks }, path);
}

/** Mends what Markdown would misread, and keeps every line where it is. */
function tidy(source: string): string {
  return source
    .replace(/^\ufeff/, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[\p{Zs}\f]/gu, " ")
    .replace(/^(#{2,6}(?=[^#\s])|#(?=\p{Lu}))/gmu, "$1 ")
    .replace(/^(\d{1,3})\.(?= .*\n(?:-{4}|={4}))/gm, "$1\\.")
    .replace(/\\{1,2} {0,9}$/gm, "  ")
    .replace(/^\*\[[^\]\n]{1,30}\]:.*/gm, "")
    .replace(/^[\^%](.+?)[\^%] ?$/gm, "$1")
    .replace(/\{%[^%{]{0,300}%\}|\{:[^{}\n]{0,100}\}/g, (tag) => tag.replace(/[^\n]/g, ""));
}

function layoutOf(lines: string[], isPlain: boolean): SourceLayout {
  const indents = lines.map(
    (line) => (/^[ \t>]*/.exec(line)?.[0] ?? "").replace(/> ?/g, "").replaceAll("\t", "    ").length,
  );
  const wrapWidth = lines.reduce((widest, { length }) => Math.max(widest, Math.min(length, 72)), 0);
  const indentOf = (line: number): number => indents[line - 1] ?? 0;
  return {
    indentOf,
    startsParagraph(line, itemIndent) {
      if (!isPlain && indentOf(line) > itemIndent) return false;
      const before = lines[line - 2]?.trimEnd() ?? "";
      const word = lines[line - 1]?.trim().split(" ", 1)[0] ?? "";
      const wouldHaveFitted = before.length + word.length < wrapWidth * 0.8;
      return wouldHaveFitted || (before.length > WIDEST_WRAP && /[.:?!]$/.test(before));
    },
  };
}

/** Plain text has no bold, so a short unpunctuated line before a full paragraph stands for it. */
function markCaptions(blocks: RawBlock[]): RawBlock[] {
  const isShort = (block: RawBlock | undefined): boolean =>
    (block?.kind === "paragraph" || block?.marker !== undefined) &&
    /^\p{Lu}[^.:;|]{0,58}[\p{L}\d)]$/u.test(typedMarker(block.text)?.rest ?? block.text);
  return blocks.map((block, index) => {
    const [before, next] = [blocks[index - 1], blocks[index + 1]];
    if (!isShort(block) || !next || before?.text.endsWith(":")) return block;
    if (index === 0 && !block.marker && !typedMarker(block.text)) return { ...block, kind: "heading", level: 1 };
    const inList = isShort(next) || (index > 1 && isShort(before)) || (block.marker && (next.marker || before?.marker));
    return inList || next.kind === "heading" ? block : { ...block, kind: "paragraph", prominent: true };
  });
}
