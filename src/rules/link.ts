import type { Document } from "../domain/document.ts";
import { type Logic, mapLeaves, not } from "../domain/logic.ts";
import { negations } from "../language/negation.ts";
import { contentWords } from "../language/words.ts";
import type { Draft } from "./assemble.ts";
import type { Leaf } from "./clauses.ts";
import { definedTerm, mentions } from "./definitions.ts";
import { textAt } from "./outline.ts";

/** A condition with more words than this beside a defined term says something of its own, and is kept. */
const MOST_OTHER_WORDS = 1;

/** Replaces a condition that only names a defined term with the definition's own conditions. */
export function withDefinitions(document: Document, drafts: Draft[]): Draft[] {
  const definitions = drafts.flatMap((draft) => {
    const term = draft.sentences[0] && definedTerm(textAt(document, draft.sentences[0]));
    return term ? { term, draft } : [];
  });
  return drafts.map((draft) => {
    const used = new Set<Draft>();
    const expand = (leaf: Leaf): Logic<Leaf> => {
      const text = textAt(document, leaf.place);
      const distance = (other: Draft): number => Math.abs((other.sentences[0]?.block ?? 0) - leaf.place.block);
      const nearest = definitions.toSorted((a, b) => distance(a.draft) - distance(b.draft));
      const found = nearest.find(
        ({ term, draft: other }) =>
          other !== draft && mentions(text, term) && contentWords(text).length <= term.length + MOST_OTHER_WORDS,
      );
      if (!found) return leaf;
      used.add(found.draft);
      return negations(text) ? not(found.draft.logic) : found.draft.logic;
    };
    const logic = mapLeaves(draft.logic, expand) ?? draft.logic;
    return { ...draft, logic, sentences: [...draft.sentences, ...[...used].flatMap(({ sentences }) => sentences)] };
  });
}
