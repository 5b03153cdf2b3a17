import { fileURLToPath } from "node:url";
import express, { Router } from "express";

const inPackage = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The pages' scripts and styles, and the script that embeds the chat in another site. None holds anything private. */
export function assetRoutes(): Router {
  const revalidate = { "Cache-Control": "no-cache" };
  const files = express.static(inPackage("public/assets"), { setHeaders: (response) => response.set(revalidate) });
  return Router()
    .get("/assets/webchat.js", (request, response) => {
      const gzip = request.acceptsEncodings("gzip") === "gzip";
      response.type("js").vary("Accept-Encoding");
      const headers = { ...revalidate, ...(gzip && { "Content-Encoding": "gzip" }) };
      response.sendFile(gzip ? "webchat.js.gz" : "webchat.js", { root: inPackage("dist/web-chat"), headers });
    })
    .get("/embed.js", (_request, response) => {
      const headers = { ...revalidate, "Cross-Origin-Resource-Policy": "cross-origin" };
      response.sendFile("embed.js", { root: inPackage("public"), headers });
    })
    .use("/assets", files);
}
