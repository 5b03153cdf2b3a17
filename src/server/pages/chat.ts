import type { ChannelWording } from "../../bot/wording.ts";
import { html, page } from "./html.ts";

/** The web chat. Web Chat marks the styles that it adds with the nonce. */
export function chatPage(wording: ChannelWording, nonce: string): string {
  return page(wording, {
    kind: "chat",
    title: wording.tagline,
    head: html`<link rel="stylesheet" href="/assets/chat.css">
<script defer src="/assets/webchat.js"></script>
<script type="module" src="/assets/chat.js"></script>`,
    body: html`<main>
<p id="connection" role="status" data-lost="${wording.reconnecting}"></p>
<noscript>${wording.needsScript}</noscript>
<div id="chat" data-nonce="${nonce}" data-placeholder="${wording.placeholder}"></div>
</main>
<footer>${wording.privacy}</footer>`,
  });
}
