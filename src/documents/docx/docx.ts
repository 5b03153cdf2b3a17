import type { XmlElement } from "@rgrove/parse-xml";
import type { Document } from "../../domain/document.ts";
import { joinLines, type Line } from "../lines.ts";
import { cleanText, type RawBlock, tableRows } from "../raw.ts";
import { buildDocument } from "../structure.ts";
import { Numbering } from "./numbering.ts";
import { child, children, indexBy, readParts, value } from "./parts.ts";

/** Deleted or moved text, and the second copy of a drawing that is kept for old versions of Word. */
const UNSEEN = new Set(["w:del", "w:moveFrom", "mc:Fallback", "w:pPr"]);
const CHARACTERS: Record<string, string> = { "w:tab": " ", "w:br": "\n", "w:cr": "\n", "w:noBreakHyphen": "-" };
const TWIPS_PER_LEVEL = 360;

/** Reads a Word file, with its automatic numbers and with tracked changes taken as accepted. */
export function parseDocx(bytes: Uint8Array, path: string): Document {
  const { body, styles, numbering } = readParts(bytes, path);
  const blocks = new BodyReader(indexBy(styles, "w:style", "w:styleId"), new Numbering(numbering)).blocks(body);
  // The Title style is rank 0, above Heading 1.
  const shift = blocks.some(({ level }) => level === 0) ? 1 : 0;
  const ranked = blocks.map((block) => (block.level === undefined ? block : { ...block, level: block.level + shift }));
  return buildDocument({ blocks: ranked }, path);
}

class BodyReader {
  constructor(
    private readonly styles: Map<string | undefined, XmlElement>,
    private readonly numbering: Numbering,
  ) {}

  blocks(container: XmlElement): RawBlock[] {
    return outermost(container, "w:p", "w:tbl").flatMap((node) => {
      if (node.name === "w:tbl") return this.table(node);
      return [...this.paragraph(node), ...outermost(node, "w:txbxContent").flatMap((box) => this.blocks(box))];
    });
  }

  private table(table: XmlElement): RawBlock[] {
    const rows = outermost(table, "w:tr").map((row) => outermost(row, "w:tc"));
    const onlyLayout = rows.length < 2 || rows.every((cells) => cells.length < 2);
    if (onlyLayout) return rows.flat().flatMap((cell) => this.blocks(cell));
    let above: string[] = [];
    return tableRows(
      rows.map((row) => {
        const cells: string[] = [];
        for (const cell of row) {
          const merged = child(cell, "w:tcPr", "w:vMerge") && value(cell, "w:tcPr", "w:vMerge") !== "restart";
          const text = this.blocks(cell).map((block) => `${block.marker ?? ""} ${block.text}`);
          cells.push(merged ? (above[cells.length] ?? "") : text.join(" "));
          const span = Math.min(Number(value(cell, "w:tcPr", "w:gridSpan") ?? 1), 63);
          for (let column = 1; column < span; column++) cells.push("");
        }
        above = cells;
        return { cells };
      }),
    );
  }

  private paragraph(node: XmlElement): RawBlock[] {
    const styleId = value(node, "w:pPr", "w:pStyle");
    const styles = this.lineage(styleId);
    const setting = (...names: string[]): string | undefined =>
      [node, ...styles].map((source) => value(source, "w:pPr", ...names)).find(Boolean);
    const names = styles.map((style) => value(style, "w:name") ?? "");
    if (/^(?:toc|table of figures)/i.test(names[0] ?? "")) return [];

    const label = this.numbering.next(setting("w:numPr", "w:numId"), setting("w:numPr", "w:ilvl"), styleId);
    const indent = indentOf([node, label?.definition, ...styles]) ?? (label?.depth ?? 0) * TWIPS_PER_LEVEL;
    const lines = this.lines(node, styles, indent);
    const text = cleanText(lines.map((line) => line.text).join(" "));
    if (!text || /^(?:table of )?contents$/i.test(text)) return [];
    const marker = label?.marker ? { marker: label.marker } : {};

    // Contracts and by-laws often set whole clauses in a heading style, for its numbering.
    const isClause = text.length > 200 || (label && /[.;:]$|[;,] (?:and|or)$/.test(text));
    const level = headingLevel(names[0] ?? "", setting("w:outlineLvl"));
    if (level !== undefined && !isClause) return [{ kind: "heading", text, level, ...marker }];
    const [first, ...rest] = joinLines(lines.slice(lines.findIndex((line) => line.text)));
    if (!first) return [];
    if (!label) return [first, ...rest];
    const kind = label.marker ? "paragraph" : "item";
    return [{ ...first, kind, ...marker }, ...rest.map((block) => ({ ...block, indent: indent + 1 }))];
  }

  private lines(paragraph: XmlElement, styles: XmlElement[], indent: number): Line[] {
    const newLine = (): Line => ({ text: "", prominent: true, indent, line: undefined, afterBreak: true });
    let line = newLine();
    const lines = [line];
    for (const run of outermost(paragraph, "w:r")) {
      const sources = [run, ...this.lineage(value(run, "w:rPr", "w:rStyle")), ...styles];
      if (isOn(sources, "w:vanish")) continue;
      const bold = isOn(sources, "w:b");
      for (const part of children(run)) {
        const text = part.name === "w:t" ? part.text : (CHARACTERS[part.name] ?? "");
        if (part.name === "w:tab" && !line.text) line.indent += 2 * TWIPS_PER_LEVEL;
        else if (text === "\n") {
          line = newLine();
          lines.push(line);
        } else line.text += text;
        if (!bold && /[\p{L}:.]/u.test(text)) line.prominent = false;
      }
    }
    return lines.map((each) => ({ ...each, text: cleanText(each.text) }));
  }

  /** A style, then those that it is based on. */
  private lineage(id: string | undefined): XmlElement[] {
    const found: XmlElement[] = [];
    for (
      let style = this.styles.get(id);
      style && found.length < 10;
      style = this.styles.get(value(style, "w:basedOn"))
    ) {
      found.push(style);
    }
    return found;
  }
}

/** The outermost visible elements with one of the names, through links, insertions and content controls. */
function outermost(node: XmlElement, ...names: string[]): XmlElement[] {
  return children(node).flatMap((inner) => {
    const isContents = value(inner, "w:sdtPr", "w:docPartObj", "w:docPartGallery") === "Table of Contents";
    if (UNSEEN.has(inner.name) || isContents) return [];
    return names.includes(inner.name) ? [inner] : outermost(inner, ...names);
  });
}

function headingLevel(styleName: string, outlineLevel: string | undefined): number | undefined {
  if (/^title$/i.test(styleName)) return 0;
  const level = Number(/^heading (\d)$/i.exec(styleName)?.[1] ?? Number(outlineLevel) + 1);
  return level >= 1 && level <= 9 ? level : undefined;
}

/** Where a paragraph's first line starts, if that is left of its other lines, as a list's marker is. */
function indentOf(sources: (XmlElement | undefined)[]): number | undefined {
  const indents = sources.map((source) => child(source, "w:pPr", "w:ind")?.attributes);
  const left = indents.map((indent) => indent?.["w:left"] ?? indent?.["w:start"]).find(Boolean);
  const hanging = indents.map((indent) => indent?.["w:hanging"]).find(Boolean);
  return left === undefined ? undefined : (Number(left) || 0) - (Number(hanging) || 0);
}

function isOn(sources: XmlElement[], name: string): boolean {
  const toggle = sources.map((source) => child(source, "w:rPr", name)).find(Boolean);
  return toggle !== undefined && !/^(?:0|false|off)$/.test(toggle.attributes["w:val"] ?? "");
}
