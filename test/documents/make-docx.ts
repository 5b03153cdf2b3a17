import { strToU8, zipSync } from "fflate";

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";

/** The lists that a made file has. Each level is a number format and a pattern. */
const LISTS = {
  bullets: ["bullet •", "bullet ◦"],
  legal: ["lowerLetter (%1)", "decimal (%2)", "lowerRoman (%3)"],
  clauses: ["decimal (%1)", "lowerLetter (%1)(%2)"],
  letters: ["lowerLetter (%1)", "lowerRoman (%2)"],
  sections: ["decimal %1.", "decimal %1.%2"],
};

type Options = { style?: string; list?: keyof typeof LISTS; level?: number; bold?: boolean };

/** A paragraph's XML. */
export function paragraph(text: string, { style, list, level = 0, bold }: Options = {}): string {
  const id = Object.keys(LISTS).indexOf(list ?? "") + 1;
  const numbering = list ? `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>` : "";
  const settings = `<w:pPr>${style ? `<w:pStyle w:val="${style}"/>` : ""}${numbering}</w:pPr>`;
  return `<w:p>${settings}<w:r>${bold ? "<w:rPr><w:b/></w:rPr>" : ""}<w:t>${text}</w:t></w:r></w:p>`;
}

/** A table's XML. */
export function table(...rows: string[][]): string {
  const cell = (text: string): string => `<w:tc>${paragraph(text)}</w:tc>`;
  return `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;
}

/** A Word file with these paragraphs and tables. */
export function makeDocx(...body: string[]): Uint8Array {
  const related = (...targets: [string, string][]): string =>
    `<Relationships xmlns="${PACKAGE}/relationships">${targets
      .map(([type, target]) => `<Relationship Id="${type}" Type="${OFFICE}/${type}" Target="${target}"/>`)
      .join("")}</Relationships>`;
  const type = (part: string, kind: string): string =>
    `<Override PartName="/word/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml"/>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${type("document", "document.main")}${type("styles", "styles")}${type("numbering", "numbering")}</Types>`,
    "_rels/.rels": related(["officeDocument", "word/document.xml"]),
    "word/_rels/document.xml.rels": related(["styles", "styles.xml"], ["numbering", "numbering.xml"]),
    "word/document.xml": `<w:document ${W}><w:body>${body.join("")}</w:body></w:document>`,
    "word/styles.xml": `<w:styles ${W}>${style("Title", "Title", 40)}${style("Heading1", "heading 1", 28)}${style("TOC1", "toc 1", 20)}</w:styles>`,
    "word/numbering.xml": `<w:numbering ${W}>${numbering()}</w:numbering>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

function style(id: string, name: string, size: number): string {
  return `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:pPr><w:spacing w:before="240" w:after="120"/></w:pPr><w:rPr><w:b/><w:sz w:val="${size}"/></w:rPr></w:style>`;
}

function numbering(): string {
  const level = (definition: string, at: number): string => {
    const [format, pattern] = definition.split(" ");
    return `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${pattern}"/><w:pPr><w:ind w:left="${(at + 1) * 500}" w:hanging="500"/></w:pPr></w:lvl>`;
  };
  const lists = Object.values(LISTS);
  return [
    ...lists.map(
      (levels, id) => `<w:abstractNum w:abstractNumId="${id}">${levels.map(level).join("")}</w:abstractNum>`,
    ),
    ...lists.map((_, id) => `<w:num w:numId="${id + 1}"><w:abstractNumId w:val="${id}"/></w:num>`),
  ].join("");
}
