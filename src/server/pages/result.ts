import { extraQuote, type Item, quoted, sign, sourceName } from "../../bot/text.ts";
import type { ChannelWording } from "../../bot/wording.ts";
import type { Citation, Part, Reply } from "../../domain/reply.ts";
import { type Html, html, page } from "./html.ts";

/** A result to print and keep. `sources` has the address that opens each citation. */
export function resultPage(reply: Reply, sources: Map<Citation, string>, wording: ChannelWording): string {
  const cite = (citation: Citation): Html =>
    html`<cite><a href="${sources.get(citation)}">${sourceName(citation)}</a></cite>`;

  const drawItem = (item: Item): Html => {
    const label = item.mark ? html`role="img" aria-label="${wording[item.mark]}"` : html`aria-hidden="true"`;
    const quote = extraQuote(item);
    return html`<li><span class="sign ${item.mark}" ${label}>${sign(item)}</span>
<div>${item.text}${quote && html`<small>${quote}</small>`}${item.citation && cite(item.citation)}</div></li>`;
  };

  const drawPart = (part: Part): Html | undefined => {
    switch (part.kind) {
      case "headline":
        return html`<h2 class="headline ${part.tone}">${part.text}</h2>`;
      case "list":
        return html`<ul>${part.items.map(drawItem)}</ul>`;
      case "quote":
        return html`<blockquote>${quoted(part.citation.quote)}${cite(part.citation)}</blockquote>`;
      case "options":
        return undefined;
      default:
        return html`<p class="${part.kind}">${part.text}</p>`;
    }
  };

  return page(wording, {
    kind: "result",
    title: wording.result,
    head: html`<script type="module" src="/assets/print.js"></script>`,
    body: html`<main><article class="sheet">
<p class="kicker">${wording.result}</p>
<h1>${reply.turn.rule?.title ?? wording.result}</h1>
${reply.parts.map(drawPart)}
<button type="button" id="print" hidden>${wording.print}</button>
</article></main>`,
  });
}
