import { createHash } from "node:crypto";
import type { Document, Place } from "../../src/domain/document.ts";
import { sentencesOf } from "../../src/rules/outline.ts";
import { type Labelled, wordsOf } from "./markup.ts";

/** A label that holds none of its sentence: a digest finds the sentence, and spans count its words. */
export type Offsets = Omit<Labelled, keyof Place> & { digest: string };

function digestOf(document: Document, sentence: Place): string {
  const words = wordsOf(document, [sentence]).map(({ text }) => text);
  return createHash("sha1").update(words.join(" ")).digest("hex").slice(0, 10);
}

export function toOffsets(document: Document, { block, start, end, ...label }: Labelled): Offsets {
  const words = wordsOf(document, [{ block, start, end }]);
  const spans = label.spans.map((span) => ({
    ...span,
    start: words.findIndex((word) => word.start === span.start),
    end: words.findIndex((word) => word.end === span.end) + 1,
  }));
  return { digest: digestOf(document, { block, start, end }), ...label, spans };
}

/** The labels whose sentences are still in the document, in order. */
export function fromOffsets(document: Document, labels: Offsets[]): Labelled[] {
  const sentences = sentencesOf(document);
  const digests = sentences.map((sentence) => digestOf(document, sentence));
  let cursor = 0;
  return labels.flatMap(({ digest, ...label }) => {
    const at = digests.indexOf(digest, cursor);
    const sentence = sentences[at];
    if (!sentence) return [];
    cursor = at + 1;
    const words = wordsOf(document, [sentence]);
    const spans = label.spans.map((span) => ({
      ...span,
      start: words[span.start]?.start ?? sentence.start,
      end: words[span.end - 1]?.end ?? sentence.end,
    }));
    return { ...sentence, ...label, spans };
  });
}
