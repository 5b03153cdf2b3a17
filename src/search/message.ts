import { sentenceRanges } from "../language/sentences.ts";

const ASKS =
  /\?["')]*$|^(?:(?:so|and|but|hi|hello|ok),? )?(?:(?:am|are|is|can|could|do|does|did|will|would|should|may|must) (?:i|we|my|our|you|he|she|they|it|there|an?|the)|what|how|when|where|who|which|why)\b/i;

/** A message's asking sentences, and the story told around them. With no asking sentence, all of it asks. */
export function splitMessage(message: string): { question: string; story: string } {
  const sentences = sentenceRanges(message).map(({ start, end }) => message.slice(start, end));
  const asking = sentences.filter((sentence) => ASKS.test(sentence));
  if (!asking.length) return { question: message, story: "" };
  return { question: asking.join(" "), story: sentences.filter((sentence) => !asking.includes(sentence)).join(" ") };
}

const FOR_INFORMATION =
  /^(?:.*, )?(?:(?:so|and|but|ok) )?(?:how|when|where|what(?! if)|which|why|who (?:do|should|can) (?:i|we))\b(?!.*\b(?:eligib|qualif|criteria|requirements))/i;

/** Whether a question wants a fact from the documents ("How much is it?") rather than a yes or no. */
export function asksForInformation(question: string): boolean {
  return FOR_INFORMATION.test(question);
}
