import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { listDocuments } from "../../src/documents/folder.ts";
import { readDocument } from "../../src/documents/read.ts";
import { makeDocx, paragraph, table } from "./make-docx.ts";
import { outline } from "./outline.ts";

const INTRODUCTION =
  "These rules say who may rent a plot on the council's allotment sites, what each plot costs, and when a tenant may keep animals or put up a shed on it.";

const EXPECTED = [
  "# Allotment Rules",
  `  ¶ ${INTRODUCTION}`,
  "  # <1.> Renting a plot",
  "    ¶ You can rent a plot if:",
  "      - you live in the borough, and",
  "      - one of these applies:",
  "        - you have no garden",
  "        - your garden is under 20 square metres",
  "    ¶ The rent is:",
  "      | Plot | Rent",
  "        | Half | £30",
  "        | Full | £55",
  "  # <2.> Animals",
  "    ¶ <AR 2.1.> A tenant may keep hens where:",
  "      - <(a)> the plot is a full plot; and",
  "      - <(b)> the hen house is:",
  "        - <(i)> under 2 metres high; or",
  "        - <(ii)> approved by the site manager.",
  "    # Bees",
  "      ¶ Hives need written consent.",
];

const fixture = (name: string): Promise<Buffer> => readFile(new URL(`fixtures/${name}`, import.meta.url));

describe("the same document in every format", () => {
  // The PDFs are the HTML file as Chromium prints it, with and without tags.
  it.each(["allotments.md", "allotments.txt", "allotments.html", "allotments.pdf", "allotments-untagged.pdf"])(
    "reads %s",
    async (name) => {
      const document = await readDocument(await fixture(name), name);
      expect(outline(document)).toEqual(EXPECTED);
      expect(document.title).toBe("Allotment Rules");
      expect(document.blocks.flatMap(({ level }) => level ?? [])).toEqual([1, 2, 2, 3]);
    },
  );

  it("reads a Word file", async () => {
    const bytes = makeDocx(
      paragraph("Allotment Rules", { style: "Title" }),
      paragraph("Renting a plot 1", { style: "TOC1" }),
      paragraph(INTRODUCTION),
      paragraph("Renting a plot", { style: "Heading1", list: "sections" }),
      paragraph("You can rent a plot if:"),
      paragraph("you live in the borough, and", { list: "bullets" }),
      paragraph("one of these applies:", { list: "bullets" }),
      paragraph("you have no garden", { list: "bullets", level: 1 }),
      paragraph("your garden is under 20 square metres", { list: "bullets", level: 1 }),
      paragraph("The rent is:"),
      table(["Plot", "Rent"], ["Half", "£30"], ["Full", "£55"]),
      paragraph("Animals", { style: "Heading1", list: "sections" }),
      paragraph("AR 2.1. A tenant may keep hens where:"),
      paragraph("the plot is a full plot; and", { list: "letters" }),
      paragraph("the hen house is:", { list: "letters" }),
      paragraph("under 2 metres high; or", { list: "letters", level: 1 }),
      paragraph("approved by the site manager.", { list: "letters", level: 1 }),
      paragraph("Bees", { bold: true }),
      paragraph("Hives need written consent."),
    );
    expect(outline(await readDocument(bytes, "allotments.docx"))).toEqual(EXPECTED);
  });

  it.each<[string, (text: string) => Buffer]>([
    ["CRLF and a byte-order mark", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["dashes for bullets", (text) => Buffer.from(text.replaceAll("•", "–"))],
    ["Word's bullets and tabs", (text) => Buffer.from(text.replace(/ +• /g, "·\t").replace(/ {8}o /g, "o\t"))],
    ["non-breaking spaces", (text) => Buffer.from(text.replaceAll(" ", "\u00a0"))],
  ])("reads text saved with %s", async (_, save) => {
    const bytes = save(String(await fixture("allotments.txt")));
    expect(outline(await readDocument(bytes, "ALLOTMENTS.TXT"))).toEqual(EXPECTED);
  });
});

it("reads every example, with a title and headings", async () => {
  const paths = await listDocuments("examples");
  expect(new Set(paths.map((path) => path.split(".").at(-1)))).toEqual(new Set(["md", "txt", "html", "pdf", "docx"]));
  for (const path of paths) {
    const { title, blocks } = await readDocument(await readFile(`examples/${path}`), path);
    expect(blocks[0]).toMatchObject({ kind: "heading", text: title });
  }
});
