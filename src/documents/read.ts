import type { Document } from "../domain/document.ts";
import { DocumentError, LIMITS } from "./errors.ts";
import { type Format, formatOf } from "./formats.ts";

export { type DocumentCause, DocumentError } from "./errors.ts";

/** Reads a file in the format that its extension names. Throws a `DocumentError` if it cannot. */
export async function readDocument(bytes: Uint8Array, path: string): Promise<Document> {
  const format = formatOf(path);
  if (!format) throw new DocumentError(path, "unsupported");
  if (bytes.length > (format === "text" ? LIMITS.textBytes : LIMITS.fileBytes)) {
    throw new DocumentError(path, "too-large");
  }
  try {
    const document = await parse(format, bytes, path);
    if (document.blocks.length === 0) throw new DocumentError(path, "empty");
    return document;
  } catch (error) {
    const overflowed = error instanceof RangeError && error.message.includes("call stack");
    throw overflowed ? new DocumentError(path, "too-deep") : error;
  }
}

// Each reader is loaded on first use, so that start-up does not pay for formats that the folder lacks.
async function parse(format: Format, bytes: Uint8Array, path: string): Promise<Document> {
  if (format === "pdf") return (await import("./pdf/pdf.ts")).parsePdf(bytes, path);
  if (format === "docx") return (await import("./docx/docx.ts")).parseDocx(bytes, path);
  const source = (await import("./decode.ts")).decode(bytes, path, format);
  if (format === "html") return (await import("./html.ts")).parseHtml(source, path);
  return (await import("./text.ts")).parseMarkdown(source, path);
}
