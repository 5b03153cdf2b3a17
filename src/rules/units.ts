import type { Document } from "../domain/document.ts";
import { splitSentences } from "../language/sentences.ts";

const BOUNDARY = /(?<=[,;:])\s+|\s+(?=(?:if|unless|but|except|and|or|who|when|provided|as long as)\s)/;
const FEWEST_WORDS = 3;

/** Elementary discourse units, the paper's hypotheses: list items whole, and prose cut between clauses. */
export function discourseUnits(document: Document): string[] {
  return document.blocks.flatMap(({ kind, text }) => {
    if (kind === "heading") return [`# ${text}`];
    if (kind !== "paragraph") return [`* ${text}`];
    return splitSentences(text).flatMap(clauses);
  });
}

function clauses(sentence: string): string[] {
  const units: string[] = [];
  const short = (text: string): boolean => text.split(" ").length < FEWEST_WORDS;
  for (const part of sentence.split(BOUNDARY)) {
    const last = units.at(-1);
    if (last !== undefined && (short(part) || short(last))) units[units.length - 1] = `${last} ${part}`;
    else units.push(part);
  }
  return units;
}
