import { leaves } from "../domain/logic.ts";
import type { Rule } from "../domain/rule.ts";
import { contentWords } from "../language/words.ts";
import { asAsked } from "./direction.ts";

/** Of a short text's few rules, the one that shares most words with a question, turned the way round that it was asked. */
export function ruleFor(rules: Rule[], question: string): Rule | undefined {
  const asked = new Set(contentWords(question));
  const shared = (text: string): number => new Set(contentWords(text).filter((word) => asked.has(word))).size;
  const closeness = (rule: Rule): number =>
    shared(rule.outcome.yes) +
    shared(rule.passage.map(({ quote }) => quote).join(" ")) +
    leaves(rule.logic).length / 10;
  const [best] = rules.toSorted((a, b) => closeness(b) - closeness(a));
  return best && asAsked(best, question);
}
