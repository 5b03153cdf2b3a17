import type { ChannelWording } from "../../bot/wording.ts";
import type { Block, Document, Place } from "../../domain/document.ts";
import { type Html, html, page } from "./html.ts";

/** A version of a document, and the place in it to show. `pdfUrl` serves the original, if it is a PDF. */
export type SourceView = { document: Document; version: string; place: Place; current: boolean; pdfUrl?: string };

/** Draws text that begins `offset` characters into a block. */
type Run = (text: string, offset: number, block: number) => Html;

const DEEPEST_INDENT = 4;
const CELL_GAP = " | ".length;

/** A document as Proviso read it, with the cited passage highlighted, beside the PDF at that page. */
export function sourcePage(view: SourceView, wording: ChannelWording): string {
  const { document, version, place, current } = view;
  const number = document.blocks[place.block]?.page ?? 1;
  const pdf = view.pdfUrl && `${view.pdfUrl}#page=${number}`;
  const remarks = html`${!current && html`<p class="notice">${wording.superseded}</p>`}
${pdf && html`<p class="original"><a href="${pdf}">${wording.openPdf} ${number}</a></p>`}`;
  return page(wording, {
    kind: pdf ? "source with-pdf" : "source",
    title: document.title,
    body: html`<main>
<article class="sheet">
<p class="kicker">${wording.source} · ${document.path} · ${wording.version} ${version.slice(0, 12)}</p>
<h1>${document.title}</h1>
${drawBlocks(document, place, remarks, (text, offset, block) => highlighted(text, offset, block === place.block ? place : undefined))}
</article>
${pdf && html`<iframe src="${pdf}&navpanes=0&view=FitH" title="${document.title} (PDF)" loading="lazy"></iframe>`}
</main>`,
  });
}

/** A document with nothing marked. Each run of text says where it stands, for a script to highlight it. */
export function drawDocument(document: Document): Html {
  const run: Run = (text, start, block) => html`<span data-block="${block}" data-start="${start}">${text}</span>`;
  return html`${drawBlocks(document, undefined, html``, run)}`;
}

/** The remarks go right under the passage, because that is where the page opens. */
function drawBlocks({ blocks, title }: Document, place: Place | undefined, remarks: Html, run: Run): Html[] {
  const drawn: Html[] = [];
  const depths: number[] = [];
  let rows: Html[] = [];
  blocks.forEach((block, index) => {
    const parent = block.parent ?? -1;
    depths[index] = blocks[parent] && blocks[parent].kind !== "heading" ? (depths[parent] ?? 0) + 1 : 0;
    const cited = index === place?.block;
    const words = (text: string, offset: number): Html => run(text, offset, index);
    if (block.kind === "row") {
      rows.push(drawRow(block, rows.length === 0, cited, words));
      if (blocks[index + 1]?.kind === "row" && blocks[blocks[index + 1]?.parent ?? -1]?.kind === "row") return;
      const holdsPassage = place && place.block <= index && place.block > index - rows.length;
      drawn.push(html`<table>${rows}</table>${holdsPassage && remarks}`);
      rows = [];
    } else if (cited || block.kind !== "heading" || block.text !== title) {
      drawn.push(html`${drawText(block, depths[index], cited, words(block.text, 0))}${cited && remarks}`);
    }
  });
  return drawn;
}

function drawText({ kind, marker, level = 2 }: Block, depth: number, cited: boolean, words: Html): Html {
  const id = cited && html` id="passage"`;
  if (kind === "heading") {
    const rank = Math.min(Math.max(level, 2), 6);
    return html`<h${rank}${id}>${marker} ${words}</h${rank}>`;
  }
  const label = marker ?? (kind === "item" && "•");
  return html`<p class="block depth-${Math.min(depth, DEEPEST_INDENT)}"${id}>${label && html`<span class="marker">${label} </span>`}<span>${words}</span></p>`;
}

function drawRow(
  { cells = [] }: Block,
  header: boolean,
  cited: boolean,
  run: (text: string, offset: number) => Html,
): Html {
  let offset = 0;
  const drawn = cells.map((cell) => {
    const words = run(cell, offset);
    offset += cell.length + CELL_GAP;
    return header && cell ? html`<th scope="col">${words}</th>` : html`<td>${words}</td>`;
  });
  return html`<tr${cited && html` id="passage"`}>${drawn}</tr>`;
}

/** Text that begins `offset` characters into its block, with the part within the cited place marked. */
function highlighted(text: string, offset: number, cited?: Place): Html {
  const [start, end] = [Math.max((cited?.start ?? 0) - offset, 0), Math.max((cited?.end ?? 0) - offset, 0)];
  const marked = text.slice(start, end);
  return marked ? html`${text.slice(0, start)}<mark>${marked}</mark>${text.slice(end)}` : html`${text}`;
}
