import { zipSync } from "fflate";
import { PDFDocument, PDFHexString } from "pdf-lib";
import { expect, it } from "vitest";
import { type DocumentCause, LIMITS } from "../../src/documents/errors.ts";
import { DocumentError, readDocument } from "../../src/documents/read.ts";
import { makeDocx } from "./make-docx.ts";
import { makePdf } from "./make-pdf.ts";

async function lockedPdf(): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(await makePdf([["Text", 50, 100]]));
  const key = PDFHexString.of("ab".repeat(32));
  pdf.context.trailerInfo.Encrypt = pdf.context.obj({ Filter: "Standard", V: 1, R: 2, O: key, U: key, P: -4 });
  return pdf.save({ useObjectStreams: false });
}

it.each<[DocumentCause, string, () => Uint8Array | Promise<Uint8Array>]>([
  ["scanned", "a.pdf", () => makePdf([], [])],
  ["encrypted", "a.pdf", lockedPdf],
  ["encrypted", "a.docx", () => Buffer.from("\ucfd0\ue011EncryptedPackage", "utf16le")],
  ["damaged", "a.pdf", () => Buffer.from("%PDF-1.7 cut short")],
  ["damaged", "a.docx", () => makeDocx().slice(0, 300)],
  ["damaged", "a.docx", () => makeDocx("<w:p>")],
  ["too-large", "a.txt", () => new Uint8Array(LIMITS.textBytes + 1)],
  ["not-utf8", "a.txt", () => Buffer.from("£5", "latin1")],
  ["not-utf8", "a.txt", () => Buffer.from("Fees", "utf16le")],
  ["not-utf8", "a.html", () => Buffer.from("<p>£5", "latin1")],
  ["too-many-pages", "a.pdf", () => makePdf(...Array.from({ length: LIMITS.pages + 1 }, () => []))],
  ["too-deep", "a.html", () => Buffer.from("<div>".repeat(LIMITS.depth + 1))],
  ["too-deep", "a.md", () => Buffer.from("> ".repeat(LIMITS.depth + 1))],
  ["too-deep", "a.docx", () => makeDocx("<w:sdt>".repeat(LIMITS.depth + 1), "</w:sdt>".repeat(LIMITS.depth + 1))],
  [
    "unzipped-size",
    "a.docx",
    () => zipSync({ "word/document.xml": new Uint8Array(LIMITS.unzippedBytes + 1) }, { level: 1 }),
  ],
  ["empty", "a.md", () => new Uint8Array()],
  ["unsupported", "a.doc", () => new Uint8Array()],
])("names the cause %s for %s", { timeout: 30_000 }, async (cause, path, make) => {
  const error = await readDocument(await make(), path).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(DocumentError);
  expect(error).toMatchObject({ cause, path, message: expect.stringContaining(path) });
});
