import { type Response, Router } from "express";
import { citations } from "../../bot/cards.ts";
import type { ChannelWording } from "../../bot/wording.ts";
import { formatOf } from "../../documents/formats.ts";
import type { Citation } from "../../domain/reply.ts";
import type { Engine } from "../../engine/engine.ts";
import type { SealedLinks, Targets } from "../links.ts";
import { html, page } from "./html.ts";
import { resultPage } from "./result.ts";
import { sourcePage } from "./source.ts";

/** The pages that links in the conversation open. Holding a link is all the permission they need. */
export function linkedPages(engine: Engine, links: SealedLinks, folder: string, wording: ChannelWording): Router {
  const { library } = engine;
  const isCurrent = ({ document, version }: Targets["source"]): boolean => library.version(document) === version;
  /** The folder holds only the current version's file, whose pages may differ from an older one's. */
  const hasPdf = (target: Targets["source"]): boolean => formatOf(target.document) === "pdf" && isCurrent(target);

  const gone = (response: Response): void => {
    const body = html`<main><article class="sheet"><h1>${wording.goneTitle}</h1><p>${wording.gone}</p></article></main>`;
    response.status(404).send(page(wording, { kind: "gone", title: wording.goneTitle, body }));
  };

  return Router()
    .get("/source/:token", async ({ params: { token } }, response) => {
      const target = await links.open("source", token);
      const document = target && (await library.document(target.document, target.version));
      if (!target || !document) return gone(response);
      const pdfUrl = hasPdf(target) ? `/source/${token}/document.pdf` : undefined;
      response.send(sourcePage({ ...target, document, current: isCurrent(target), pdfUrl }, wording));
    })
    .get("/source/:token/document.pdf", async ({ params: { token } }, response) => {
      const target = await links.open("source", token);
      if (!target || !hasPdf(target)) return gone(response);
      response.sendFile(target.document, { root: folder, cacheControl: false });
    })
    .get("/result/:token", async ({ params: { token } }, response) => {
      const target = await links.open("result", token);
      const reply = target && (await engine.result(target.conversation, target.inputId));
      if (!reply) return gone(response);
      const sources = new Map<Citation, string>();
      for (const citation of citations(reply.parts)) sources.set(citation, await links.source(citation));
      response.send(resultPage(reply, sources, wording));
    });
}
