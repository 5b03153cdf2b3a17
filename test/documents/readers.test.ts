import { describe, expect, it } from "vitest";
import { readDocument } from "../../src/documents/read.ts";
import { makeDocx, paragraph } from "./make-docx.ts";
import { type Drawn, makePdf } from "./make-pdf.ts";
import { outline } from "./outline.ts";

describe("HTML", () => {
  const read = async (html: string): Promise<string[]> => outline(await readDocument(Buffer.from(html), "a.html"));

  it("drops what belongs to the site", async () => {
    const page = `<body class="has-cookie-banner"><nav>Home</nav><div id="cookie-notice">Accept</div>
      <script>run()</script><p>Text.</p><footer>Contact</footer>`;
    expect(await read(page)).toEqual(["¶ Text."]);
  });

  it("numbers lists as a browser does", async () => {
    expect(await read('<ol type="a" start="2"><li>A<ol type="i"><li>B</ol><li>C</ol>')).toEqual([
      "- <b.> A",
      "  - <i.> B",
      "- <c.> C",
    ]);
  });

  it("reads a word processor's typed bullets and class styles", async () => {
    const page = `<style>.c1{font-weight:700}.c2{margin-left:36pt}</style><p><span class="c1">Fees</span><p>If:
      <p class="c2"><![if !supportLists]>·<span>&nbsp;&nbsp;</span><![endif]>A
      <p style="margin-left:1in">·&nbsp;B<p class="c2">· C`;
    expect(await read(page)).toEqual(["# Fees", "  ¶ If:", "    - A", "      - B", "    - C"]);
  });

  it("repeats a cell that spans rows", async () => {
    expect(await read('<table><tr><td rowspan="2">A<td>1<tr><td>2</table>')).toEqual(["| A | 1", "  | A | 2"]);
  });

  it("honours a declared encoding", async () => {
    const bytes = Buffer.from('<meta charset="windows-1252"><p>\x93\xa35\x94 or \x805', "latin1");
    expect(outline(await readDocument(bytes, "a.htm"))).toEqual(['¶ "£5" or €5']);
  });
});

describe("DOCX", () => {
  const read = async (...body: string[]): Promise<string[]> => outline(await readDocument(makeDocx(...body), "a.docx"));

  it("keeps automatic numbers, restarting the inner ones", async () => {
    const clause = (text: string, level: number): string => paragraph(text, { list: "clauses", level });
    expect(await read(clause("A", 0), clause("B", 1), clause("C", 1), clause("D", 0), clause("E", 1))).toEqual([
      "- <(1)> A",
      "  - <(1)(a)> B",
      "  - <(1)(b)> C",
      "- <(2)> D",
      "  - <(2)(a)> E",
    ]);
  });

  it("takes tracked changes as accepted", async () => {
    const run = (text: string): string => `<w:r><w:t>${text}</w:t></w:r>`;
    expect(await read(`<w:p>${run("Pay ")}<w:del>${run("£5")}</w:del><w:ins>${run("£9")}</w:ins></w:p>`)).toEqual([
      "¶ Pay £9",
    ]);
  });
});

describe("PDF without tags", () => {
  it("reads two columns one after the other, though they are drawn line by line", async () => {
    const bytes = await makePdf([
      ["Bulky waste", 50, 100, { size: 20 }],
      ["We collect large items free of charge from", 50, 140],
      ["• you have no car and nobody who lives", 320, 140],
      ["your door once a year. You qualify if:", 50, 154],
      ["with you has one", 327, 154],
      ["• you are over 70 years of age, or", 50, 168],
      ["Everyone else pays £25 for each visit.", 320, 182],
      ["• you are registered as disabled, or", 50, 182],
    ]);
    expect(outline(await readDocument(bytes, "a.pdf"))).toEqual([
      "# Bulky waste",
      "  ¶ We collect large items free of charge from your door once a year. You qualify if:",
      "    - you are over 70 years of age, or",
      "    - you are registered as disabled, or",
      "    - you have no car and nobody who lives with you has one",
      "  ¶ Everyone else pays £25 for each visit.",
    ]);
  });

  it("drops running text, joins a paragraph across pages and keeps page numbers", async () => {
    const page = (number: number, ...texts: Drawn[]): Drawn[] => [
      ["Borough leaflet 7", 50, 30],
      ...texts,
      [`Page ${number} of 2`, 270, 820],
    ];
    const bytes = await makePdf(
      page(1, ["A permit lasts for one year from the day that it is", 50, 700]),
      page(2, ["issued to you.", 50, 100], ["It can be renewed.", 50, 130]),
    );
    expect((await readDocument(bytes, "a.pdf")).blocks).toEqual([
      { kind: "paragraph", text: "A permit lasts for one year from the day that it is issued to you.", page: 1 },
      { kind: "paragraph", text: "It can be renewed.", page: 2 },
    ]);
  });
});
