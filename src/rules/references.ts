import type { Document } from "../domain/document.ts";
import { type Logic, leaves, mapLeaves, not } from "../domain/logic.ts";
import { negations } from "../language/negation.ts";
import { contentWords } from "../language/words.ts";
import type { Clause, Leaf } from "./clauses.ts";
import { definedTerm, mentions } from "./definitions.ts";
import { firstWords, textAt } from "./outline.ts";

const REFERENCE =
  /\b(?:in|under|of|at) (?:(?:sub)?(?:paragraph|section|regulation|rule|clause) (\(\w{1,3}\)(?!\()|\d[\w.]*)|([A-Z]{1,5} ?\d+\.\d+))/;
/** A condition with more words than this before its reference says something of its own, and is kept. */
const MOST_OWN_WORDS = 4;

/**
 * Puts the conditions of a numbered paragraph in place of a condition that only points at it. Such a paragraph, and a
 * definition of a term that the clause before has just used, are marked `apart`: they interrupt a rule, and do not end it.
 */
export function withReferences(document: Document, clauses: Clause[]): Clause[] {
  const bare = (marker = ""): string => marker.replace(/[ .]+$| /g, "");
  const numbered = clauses.filter(({ logic, sentence }) => logic && document.blocks[sentence.block]?.marker);
  const targets = new Set<Clause>();
  const resolved = clauses.map((clause) => {
    const sentences = [...clause.sentences];
    const resolve = (leaf: Leaf): Logic<Leaf> => {
      const own = textAt(document, leaf.place);
      const text = own + firstWords(textAt(document, { ...leaf.sentence, start: leaf.place.end }), 6);
      const reference = REFERENCE.exec(text);
      if (!reference || contentWords(text.slice(0, reference.index)).length > MOST_OWN_WORDS) return leaf;
      const distance = ({ sentence }: Clause): number => Math.abs(sentence.block - leaf.place.block);
      const [target] = numbered
        .filter(({ sentence }) => bare(document.blocks[sentence.block]?.marker) === bare(reference[1] ?? reference[2]))
        .sort((a, b) => distance(a) - distance(b));
      if (!target?.logic || target.sentence.block <= clause.sentence.block || !target.sentence.slot) return leaf;
      targets.add(target);
      sentences.push(...target.sentences);
      return negations(own) ? not(target.logic) : target.logic;
    };
    return { ...clause, logic: clause.logic && mapLeaves(clause.logic, resolve), sentences };
  });
  return resolved.map((clause, at) => {
    const term = definedTerm(textAt(document, clause.sentence));
    const before = resolved[at - 1]?.logic;
    const justUsed = term && before && leaves(before).some(({ place }) => mentions(textAt(document, place), term));
    return { ...clause, apart: Boolean(justUsed) || targets.has(clauses[at] as Clause) };
  });
}
