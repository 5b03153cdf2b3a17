import type { Subject } from "../../domain/subject.ts";
import { PARTY_NOUNS, partyOf, sameParty } from "../people.ts";
import { subjectNoun } from "../subject.ts";

/**
 * Whose a figure is: a noun such as "wife" or "car", or one of these.
 * `SUBJECT` is whom the questions call "you", and `SPEAKER` is the person typing when that is someone else.
 */
export type Owner = string;
export const SUBJECT = "@subject";
export const HOUSEHOLD = "@household";
const SPEAKER = "@speaker";
const PRONOUN = "@pronoun";

const JOINT = /\b(?:household|family|combined|joint|together|between us|you and your|we|our)\b/;
const MENTION = new RegExp(
  `\\b(?:(?:my|our|his|her|your|the|their) (?:(?!and |is )[a-z0-9-]{1,15} ){0,2}?(?<noun>${PARTY_NOUNS})|(?<word>i|im|ive|my|mine|we|weve|our|you|your|he|hes|his|she|shes|they|theyre|their))\\b`,
  "g",
);
const THIRD = /^(?:he|hes|his|she|shes|they|theyre|their)$/;

/** The owner that a noun names. A business speaks through the person asking, so it counts as them. */
export function ownerNamed(noun: string, subject: Subject): Owner {
  if (subject.kind === "other" && sameParty(noun, subjectNoun(subject))) return SUBJECT;
  return noun;
}

/** Whom a stretch of text is about, going by its first mention. `previous` is whom the text before was about. */
export function ownerIn(text: string, subject: Subject, previous?: Owner): Owner | undefined {
  const [first] = text.matchAll(MENTION);
  const { noun, word = "" } = first?.groups ?? {};
  if (!first) return undefined;
  if (noun) return /\band (?:i|me)\b|\bme and\b/.test(text) ? HOUSEHOLD : ownerNamed(noun, subject);
  if (/^(?:we|weve|our)$/.test(word)) return HOUSEHOLD;
  if (word.startsWith("you")) return SUBJECT;
  if (!THIRD.test(word)) return subject.kind === "self" ? SUBJECT : SPEAKER;
  if (previous && !previous.startsWith("@")) return previous;
  return subject.kind === "self" ? PRONOUN : SUBJECT;
}

/** Whether a question is about the whole household. */
export function isJoint(question: string): boolean {
  return JOINT.test(question);
}

/** Whether a figure of `said` is the figure that a question about `wanted` asks for. */
export function isOwner(said: Owner | undefined, wanted: Owner, asked: boolean): boolean {
  const ours = (owner: Owner): boolean =>
    [SUBJECT, HOUSEHOLD].includes(owner) || partyOf(owner)?.group === "organisation";
  if (said === undefined) return asked || ours(wanted);
  if (said === PRONOUN) return !ours(wanted);
  if (said === HOUSEHOLD && partyOf(wanted)?.group === "employer") return true;
  return (ours(said) && ours(wanted)) || sameParty(said, wanted);
}
