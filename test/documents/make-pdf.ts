import { PDFDocument, StandardFonts } from "pdf-lib";

/** Text at a place, in points from the top left of the page. */
export type Drawn = [text: string, x: number, y: number, look?: { size?: number; bold?: boolean }];

/** A PDF without tags, drawn in the order given. */
export async function makePdf(...pages: Drawn[][]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const plain = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  for (const texts of pages) {
    const page = pdf.addPage([595, 842]);
    for (const [text, x, y, look] of texts) {
      page.drawText(text, { x, y: 842 - y, size: look?.size ?? 11, font: look?.bold ? bold : plain });
    }
  }
  return pdf.save();
}
