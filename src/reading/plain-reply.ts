import type { AnswerValue } from "../domain/reply.ts";
import { DEGREE, DOUBTS, ECHO, PHRASES } from "./reply-phrases.ts";

/** A typed yes, no or not-sure, with whatever else the message says. */
export type PlainReply = { value: AnswerValue; rest: string };

type Kind = keyof typeof PHRASES;
type Word = { text: string; start: number; afterBreak: boolean };
type Phrase = { kind: Kind; end: number };

const LONGEST_PHRASE = 7;
const LONGEST_ANSWER = 24;
const VALUES: Partial<Record<Kind, AnswerValue>> = {
  yesWords: "yes",
  yes: "yes",
  noWords: "no",
  no: "no",
  unsure: "unsure",
};
const WORD = /[£$€]?[\p{L}\p{N}][\p{L}\p{N}'’`%]*|[👍✅✔☑👌💯👎❌✖🚫🤷🤔]/gu;
const BREAK = /[,.;:!?…()\n–—]| -|- /;
const RUNS_ON = /^(?:i|im|ive|we|weve|he|hes|she|shes|it|its|they|theyre|my|our|and|but|because|also)$/;
const NEW_FACT = /\b(?:and|(?:but [\w'’]{1,9} )?also|plus)\b/i;

const KINDS = new Map(
  Object.entries(PHRASES).flatMap(([kind, rows]) => rows.split("|").map((row) => [row.trim(), kind as Kind] as const)),
);
const STRETCHED = new Map([...KINDS].map(([phrase, kind]) => [squeeze(phrase), kind]));

/** Reads a message that opens with a plain answer. Anything that needs real reading gives `undefined`. */
export function plainReply(text: string): PlainReply | undefined {
  const words = wordsOf(text);
  const phrases = openingPhrases(words);
  // The answer is the longest run of phrases that stops at a natural break: "yes I am" is not one in "yes I am a nurse".
  const last = phrases.findLastIndex((phrase, at) => endsAnswer(phrases.slice(0, at + 1), words[phrase.end]));
  const value = agreedValue(phrases.slice(0, last + 1));
  if (!value || phrases.some(({ kind }) => kind === "misleading")) return undefined;
  const after = words.slice(phrases[last]?.end);
  const rest = after[0] ? text.slice(after[0].start).trim() : "";
  const opening = text.slice(0, after[0]?.start);
  if (value !== "unsure" && (opening.includes("?") || (rest !== "" && castsDoubt(value, opening, rest))))
    return undefined;
  return { value, rest: rest.replace(/^(?:and|but|also|because)\b[ ,]*/i, "") };
}

function wordsOf(text: string): Word[] {
  let end = 0;
  return [...text.matchAll(WORD)].map(({ 0: word, index: start }) => {
    const afterBreak = BREAK.test(text.slice(end, start));
    end = start + word.length;
    return { text: word.toLowerCase().replace(/['’`]/g, ""), start, afterBreak };
  });
}

function squeeze(phrase: string): string {
  return phrase.replace(/(\p{L})\1+/gu, "$1");
}

function openingPhrases(words: Word[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let next = phraseAt(words, 0); next && next.end <= LONGEST_ANSWER; next = phraseAt(words, next.end)) {
    phrases.push(next);
  }
  return phrases;
}

function phraseAt(words: Word[], start: number): Phrase | undefined {
  for (let end = Math.min(words.length, start + LONGEST_PHRASE); end > start; end--) {
    const run = words.slice(start, end);
    const kind = kindOf(run.map((word) => word.text));
    // "No, way too old" is not "no way", but "yeah, no" is one phrase.
    const broken = run.slice(1).some((word) => word.afterBreak) && run[0]?.text !== "yeah";
    if (kind && !broken) return { kind, end };
  }
  return undefined;
}

function kindOf(words: string[]): Kind | undefined {
  const phrase = words.join(" ");
  const known = KINDS.get(phrase) ?? (squeeze(phrase) === phrase ? undefined : STRETCHED.get(squeeze(phrase)));
  if (known) return known;
  const echo = ECHO.exec(phrase)?.groups;
  if (echo) return Object.values(echo).some(Boolean) ? "no" : "yes";
  const core = words.filter((word, at) => !DEGREE.test(word) || at === words.length - 1);
  return KINDS.get(core.join(" ")) === "unsure" ? "unsure" : undefined;
}

function endsAnswer(phrases: Phrase[], next: Word | undefined): boolean {
  if (!next || next.afterBreak) return true;
  const kind = phrases.at(-1)?.kind;
  if (kind === "padding") return false;
  return kind === "yesWords" || kind === "noWords" ? RUNS_ON.test(next.text) : /^(?:and|but)$/.test(next.text);
}

function agreedValue(phrases: Phrase[]): AnswerValue | undefined {
  const values = phrases.flatMap(({ kind }) => VALUES[kind] ?? []);
  // "No, not sure" ends unsure. "Not sure, yes" and "yes, I'm not" need reading.
  const echoed = phrases.some(({ kind }) => kind === "yes" || kind === "no");
  if (values.at(-1) === "unsure" && !echoed) return "unsure";
  return new Set(values).size === 1 ? values[0] : undefined;
}

function castsDoubt(value: "yes" | "no", opening: string, rest: string): boolean {
  const plain = (text: string): string =>
    wordsOf(text)
      .map((word) => word.text)
      .join(" ");
  if (DOUBTS.opening.test(plain(opening)) || DOUBTS.any.test(plain(rest))) return true;
  // What follows "and" is a further fact, and takes nothing back.
  const [gloss = ""] = rest.split(NEW_FACT, 1);
  // "Yes I rent, from the council" agrees with part of the question and then qualifies it.
  const qualified = !BREAK.test(opening) && gloss.trim().includes(", ");
  return qualified || DOUBTS[value].test(plain(gloss));
}
