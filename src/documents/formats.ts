import { extname } from "node:path";

/** A kind of file that can be read. "text" is Markdown or plain text. */
export type Format = "text" | "html" | "pdf" | "docx";

const FORMATS: Record<string, Format> = {
  ".md": "text",
  ".markdown": "text",
  ".txt": "text",
  ".html": "html",
  ".htm": "html",
  ".pdf": "pdf",
  ".docx": "docx",
};

/** The format that a file's extension names, in either case. */
export function formatOf(path: string): Format | undefined {
  return FORMATS[extname(path).toLowerCase()];
}
