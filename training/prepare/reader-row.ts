import { splitSentences } from "../../src/language/sentences.ts";
import { layOut, turnPremise } from "../../src/reading/layout.ts";
import type { Tokenizer } from "../../src/runtime/tokenizer.ts";

/** The order of the decision head's classes. -100 is no label. */
export const DECISION = { yes: 0, no: 1, more: 2, irrelevant: 3, none: -100 } as const;

/** An answer to the question `about`, which belongs to one of `hypotheses`. */
export type Fact = { about: string; hypotheses: number[]; yes: boolean };

/** A story's sentences or one turn, and what they settle. */
export type Said = { premises: string[]; facts: Fact[] };

export type Example = { kind: string; question: string; hypotheses: string[]; said: Said[]; decision: number };

export function told(story: string, facts: Fact[] = []): Said {
  return { premises: splitSentences(story), facts };
}

export function answered(fact: Fact, yes = fact.yes): Said {
  return { premises: [turnPremise(fact.about, yes ? "Yes" : "No")], facts: [fact] };
}

/** The row that training/proviso_training/reader.py reads. */
export function readerRow(example: Example, tokenizer: Tokenizer): { ids: number[] } {
  const premises: string[] = [];
  const facts = example.said.flatMap((said) => {
    const indices = said.premises.map((premise) => premises.push(premise) - 1);
    return said.facts.map(({ about, hypotheses, yes }) => ({
      about,
      hypotheses,
      premises: indices,
      state: yes ? 0 : 1,
    }));
  });
  const { kind, decision, question, hypotheses } = example;
  const labels = { kind, decision, facts, texts: { hypotheses, premises } };
  return { ...labels, ...layOut({ question, hypotheses, premises }, tokenizer) };
}
