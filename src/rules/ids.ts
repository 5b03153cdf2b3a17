import { createHash } from "node:crypto";
import { plainWords } from "../language/words.ts";

/** A short name for a text that ignores its case and punctuation. */
export function textId(text: string): string {
  return createHash("sha256").update(plainWords(text).join(" ")).digest("hex").slice(0, 12);
}

/** Conditions that ask the same thing have the same id, in any rule. */
export function conditionId(question: string): string {
  return `c${textId(question)}`;
}
