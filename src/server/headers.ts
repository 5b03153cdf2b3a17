import { randomBytes } from "node:crypto";
import type { RequestHandler, Response } from "express";
import helmet from "helmet";
import type { ServerSettings } from "./settings.ts";

/** The digest of "". One part of Web Chat adds an empty style element without the nonce. */
const EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

/** Headers that keep pages from loading anything elsewhere, and links out of caches, referrers and search engines. */
export function securityHeaders(settings: ServerSettings): RequestHandler[] {
  const prepare: RequestHandler = (_request, response, next) => {
    response.locals.nonce = randomBytes(16).toString("base64");
    response.set({ "Cache-Control": "no-store", "X-Robots-Tag": "noindex" });
    next();
  };
  const policy = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", EMPTY_STYLE, (_request, response) => `'nonce-${(response as Response).locals.nonce}'`],
        imgSrc: ["'self'", "blob:", "data:"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'", ...settings.PROVISO_EMBED_ORIGINS],
      },
    },
    // "no-referrer" would also make browsers send "Origin: null" on our own forms, which the loopback check refuses.
    referrerPolicy: { policy: "same-origin" },
    strictTransportSecurity: { includeSubDomains: false },
    xFrameOptions: false,
  });
  return [prepare, policy];
}
