import type { Document, Place } from "../domain/document.ts";
import { contentWords } from "../language/words.ts";
import { argMax } from "../runtime/session.ts";
import { childBlocks } from "./clauses.ts";
import { listNeeds } from "./list-cues.ts";
import { textAt, wholeWords } from "./outline.ts";
import { HEADS, type Link, type Role, type Span, type Tagged } from "./tags.ts";

/** One token's probability for each class of each head. */
export type Scores = Record<keyof typeof HEADS, number[]>;

type ScoredWord = { start: number; end: number; scores: Scores };
export type Scored = { place: Place; scores: Scores; words: ScoredWord[] };

const ITEM = HEADS.role.indexOf("item");
/** Words that point at conditions stated elsewhere, or stand where one was removed. */
const POINTER = new Set(
  contentWords(`meet satisfy apply true listed described set specified below above requirement condition criteria
    description paragraph section subsection thing deleted reserved repealed omitted`),
);

/** Turns the tagger's probabilities into tags. A list is judged as a whole, so that no item of a rule goes missing. */
export function decodeTags(document: Document, scored: Scored[]): Tagged[] {
  const tags = new Map<Scored, Tagged>();
  const inBlock = new Map<number, Scored[]>();
  for (const sentence of scored) {
    const role = chance(sentence.scores.role) > 0.5 ? likeliestRole(sentence) : "none";
    tags.set(sentence, { ...sentence.place, role, spans: spansOf(document, sentence) });
    if (!inBlock.get(sentence.place.block)?.push(sentence)) inBlock.set(sentence.place.block, [sentence]);
  }
  const tagOf = (sentence: Scored): Tagged => tags.get(sentence) as Tagged;
  const under = childBlocks(document);
  const listed = new Set<Scored>();

  for (const [block, sentences] of inBlock) {
    const nested = (under.get(block) ?? []).filter((child) => document.blocks[child]?.kind === "item");
    const items = nested.flatMap((child) => inBlock.get(child)?.[0] ?? []);
    const lead = sentences.reduce((best, next) => (chance(next.scores.slot) >= chance(best.scores.slot) ? next : best));
    const next = inBlock.get(block + 1)?.[0];
    const members = items.length ? items : next && chance(lead.scores.slot) > 0.5 ? [next] : [];
    const itemChance = members.reduce((sum, { scores }) => sum + (scores.role[ITEM] ?? 0), 0) / (members.length || 1);
    if ((2 * itemChance + chance(lead.scores.slot)) / 3 < 0.45) continue;
    const texts = nested.map((child) => document.blocks[child]?.text ?? "");
    const needs = listNeeds(document.blocks[block]?.text ?? "", texts, lead.scores.slot);
    tagOf(lead).slot = { ...linkOf(lead.scores), ...needs };
    if (tagOf(lead).role === "none") tagOf(lead).role = likeliestRole(lead);
    for (const item of items) {
      tagOf(item).role = "item";
      listed.add(item);
    }
  }

  for (const item of listed) {
    const tag = tagOf(item);
    const leadsIn = inBlock.get(tag.block)?.some((sentence) => tagOf(sentence).slot);
    const { start, end } = wholeWords(document, tag);
    if (tag.spans.length || leadsIn || !statesSomething(textAt(document, tag))) continue;
    tag.spans.push({ start, end, join: "and", negated: false, attainable: false });
  }
  return [...tags.values()].filter(({ role }) => role !== "none");
}

/** The chance of anything but a head's first class, which is "none". */
function chance(scores: number[]): number {
  return 1 - (scores[0] ?? 1);
}

function likeliestRole({ scores }: Scored): Role {
  return HEADS.role[1 + argMax(scores.role.slice(1))] ?? "none";
}

function linkOf(scores: Scores): Link {
  return { join: HEADS.join[argMax(scores.join)] ?? "and", negated: chance(scores.negated) > 0.5 };
}

function statesSomething(text: string): boolean {
  return contentWords(text.replace(/\(\w{1,4}\)/g, "")).some((word) => !POINTER.has(word));
}

function spansOf(document: Document, { place, words }: Scored): Span[] {
  const spans: Span[] = [];
  for (const [index, tag] of bestPath(words.map(({ scores }) => scores.span)).entries()) {
    const { start, end, scores } = words[index] as ScoredWord;
    const last = spans.at(-1);
    if (tag === "inside" && last) last.end = end;
    if (tag === "begin") spans.push({ start, end, ...linkOf(scores), attainable: chance(scores.open) > 0.7 });
  }
  return spans.flatMap((span) => {
    const { block, start, end } = wholeWords(document, { ...span, block: place.block });
    return statesSomething(textAt(document, { block, start, end })) ? { ...span, start, end } : [];
  });
}

/** The likeliest tags in which "inside" never follows "outside" (Viterbi). */
function bestPath(words: number[][]): (typeof HEADS.span)[number][] {
  let paths = HEADS.span.map((tag) => ({ score: tag === "outside" ? 0 : -Infinity, tags: [] as (typeof tag)[] }));
  const best = (among: typeof paths): (typeof paths)[number] => among.reduce((a, b) => (b.score > a.score ? b : a));
  for (const scores of words) {
    const before = paths;
    paths = HEADS.span.map((tag, at) => {
      const from = best(tag === "inside" ? before.slice(1) : before);
      return { score: from.score + Math.log(scores[at] ?? 0), tags: [...from.tags, tag] };
    });
  }
  return best(paths).tags;
}
