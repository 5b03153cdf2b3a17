import { eld } from "eld/extrasmall";
import { isContentWord } from "./words.ts";

const SAMPLE = 600;
const FEWEST_WORDS = 3;
/** English must score below this share of the best language's score. */
const CLEAR_LEAD = 0.75;
/** English function words that are just as common in other languages. */
const SHARED = /^(?:.|am|an|as|do|had|have|he|her|im|in|is|me|no|of|on|so|to|was|we|will|for|also|re|ve|ll|don)$/;

/** False only when a message is clearly in another language. Short replies, names and figures count as English. */
export function isEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const words = sample.match(/[\p{L}\p{M}]+/gu) ?? [];
  if (words.some((word) => !isContentWord(word.toLowerCase()) && !SHARED.test(word.toLowerCase()))) {
    if (words.length < 2 * FEWEST_WORDS) return true;
  }
  const letters = words.join("");
  const otherScript = letters.replace(/[\p{Script=Latin}\p{M}]/gu, "").length;
  if (otherScript > FEWEST_WORDS && otherScript > letters.length / 2) return false;
  // Names say nothing of the language around them.
  const common = words.filter((word, at) => at === 0 || !/^\p{Lu}\p{Ll}/u.test(word));
  if (common.length < FEWEST_WORDS) return true;
  const result = eld.detect(sample);
  const scores = result.getScores();
  return !result.isReliable() || (scores.en ?? 0) >= CLEAR_LEAD * (scores[result.language] ?? 0);
}
