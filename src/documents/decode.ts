import declaredEncoding from "html-encoding-sniffer";
import { DocumentError } from "./errors.ts";

/** A file's text, in the encoding that its byte-order mark or HTML `<meta>` declares, or else UTF-8. */
export function decode(bytes: Uint8Array, path: string, format: "text" | "html"): string {
  const encoding = declaredEncoding(
    bytes,
    format === "html" ? { defaultEncoding: "UTF-8" } : { transportLayerEncodingLabel: "UTF-8" },
  );
  try {
    // Without `stream`, some releases of Node 20 read windows-1252 as Latin-1 and lose its quotes and dashes.
    const decoder = new TextDecoder(encoding, { fatal: true });
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes("\0")) return text;
  } catch {}
  throw new DocumentError(path, "not-utf8");
}
