const ADVICE = {
  scanned: "it has no text, only pictures of pages. Run it through OCR and save it again",
  empty: "it has no text. Save it again, or remove it",
  encrypted: "it is protected by a password. Save a copy without one",
  damaged: "it is damaged, or is not the format that its name says. Open it and save it again",
  "too-large": "it is too large. Split it into smaller files",
  "not-utf8": "it is not UTF-8 and declares no encoding that is known. Save it as UTF-8",
  "too-many-pages": "it has too many pages. Split it into smaller files",
  "too-deep": "its content is nested too deeply. Save it with simpler formatting",
  "unzipped-size": "it is too large once unzipped. Split it into smaller files",
  unsupported: "its format is not supported. Save it as Markdown, HTML, plain text, PDF or DOCX",
} as const;

/** Why a file could not be read. */
export type DocumentCause = keyof typeof ADVICE;

/** A file that cannot be read. The message names the file, the cause and the fix. */
export class DocumentError extends Error {
  override readonly name = "DocumentError";

  constructor(
    readonly path: string,
    override readonly cause: DocumentCause,
  ) {
    super(`Cannot read ${path}: ${ADVICE[cause]}.`);
  }
}

/** The most that one file may hold. */
export const LIMITS = {
  fileBytes: 50 * 2 ** 20,
  textBytes: 5 * 2 ** 20,
  unzippedBytes: 50 * 2 ** 20,
  pages: 1000,
  depth: 200,
} as const;
