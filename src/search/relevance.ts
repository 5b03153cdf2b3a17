import { leaves } from "../domain/logic.ts";
import type { Rule } from "../domain/rule.ts";
import type { Passage } from "../reading/layout.ts";
import { firstWords } from "../rules/outline.ts";
import { ruleName } from "./entries.ts";

const CONDITIONS_SHOWN = 2;

/** A question beside what a rule is about and its first conditions. BiAE's IRRELEVANT on this rejects a search hit. */
export function relevancePassage(question: string, rule: Rule): Passage {
  const conditions = leaves(rule.logic).slice(0, CONDITIONS_SHOWN);
  const hypotheses = [
    firstWords(ruleName(rule), 45),
    ...conditions.map((condition) => firstWords(condition.question, 14)),
  ];
  return { question, hypotheses, premises: [] };
}
