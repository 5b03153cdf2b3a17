import { getDocumentProxy } from "unpdf";
import { DocumentError, LIMITS } from "../errors.ts";

/** A piece of text in one font. Positions are in points from the top left of the page, at the baseline. */
export type Run = {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  font: string;
  /** The leaf of the tag tree that it belongs to. */
  tag: string | undefined;
};

/** A node of a page's tag tree: an element with a role such as "H1" or "LI", or a leaf with an id. */
export type Tag = { role?: string; id?: string; children?: Tag[] };

/** A page's text in the order in which it is drawn, and its tag tree if it has one. */
export type Page = { number: number; height: number; runs: Run[]; tags: Tag | null };

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Takes the text and tags out of a PDF. */
export async function readPages(bytes: Uint8Array, path: string): Promise<Page[]> {
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes over the buffer that it is given, so it gets a copy.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false });
    if (pdf.numPages > LIMITS.pages) throw new DocumentError(path, "too-many-pages");
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(pdf, number));
    return pages;
  } catch (error) {
    if (error instanceof DocumentError) throw error;
    throw new DocumentError(path, (error as Error).name === "PasswordException" ? "encrypted" : "damaged");
  } finally {
    await pdf?.destroy();
  }
}

async function readPage(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const runs: Run[] = [];
  const openTags: (string | undefined)[] = [];
  for (const item of items) {
    if (!("str" in item)) {
      if (item.type === "endMarkedContent") openTags.pop();
      else openTags.push(item.id ?? openTags.at(-1));
      continue;
    }
    const [across, up, , , left, bottom] = item.transform;
    const [x, y] = viewport.convertToViewportPoint(left, bottom);
    const [aheadX, aheadY] = viewport.convertToViewportPoint(left + across, bottom + up);
    // Slanted and sideways text is a watermark or a label.
    if (!item.str.trim() || Math.abs(aheadY - y) > (aheadX - x) / 4) continue;
    runs.push({
      text: item.str,
      x,
      y,
      width: item.width,
      size: item.height,
      font: item.fontName,
      tag: openTags.at(-1),
    });
  }
  return { number, height: viewport.height, runs, tags: await page.getStructTree() };
}
