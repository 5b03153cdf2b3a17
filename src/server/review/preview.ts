import type { Place } from "../../domain/document.ts";
import { decidingLeaves, evaluate, openLeaves, type Truth } from "../../domain/logic.ts";
import type { AnswerValue } from "../../domain/reply.ts";
import type { Compiled, Condition, Rule } from "../../domain/rule.ts";
import { quotesOf, ruleOf } from "../../rules/files/entries.ts";
import type { Entry } from "../../rules/files/format.ts";
import { isFound, Locator } from "../../rules/files/locate.ts";

/** The next step in trying a rule: a question, or the verdict with the quotes that decide it. */
export type Trial =
  | { asking: { id: string; question: string } }
  | { verdict: "yes" | "no" | "depends"; headline: string; because: string[]; gives?: string };

/** What the page shows of an unsaved rule. `quotes` are its conditions, caveats and tiers, with no place if lost. */
export type Preview = { passage: Place[]; quotes: (Place | null)[]; trial: Trial };

/** A rule from the editor, placed in its document. */
export function placed(compiled: Compiled, entry: Entry): Rule {
  return ruleOf(compiled, entry, new Locator(compiled.document));
}

/** Where a rule's words stand, and where some answers lead. */
export function preview(rule: Rule, answers: Record<string, AnswerValue>): Preview {
  return {
    passage: rule.passage.map(({ place }) => place).filter(isFound),
    quotes: quotesOf(rule).map(({ place }) => (isFound(place) ? place : null)),
    trial: trial(rule, answers),
  };
}

function trial({ logic, tiers, outcome }: Rule, answers: Record<string, AnswerValue>): Trial {
  const truth = ({ id }: Condition): Truth => ({ yes: true, no: false, unsure: undefined })[answers[id] ?? "unsure"];
  const holds = evaluate(logic, truth);
  const tier = holds ? tiers.find((tier) => evaluate(tier.logic, truth)) : undefined;
  const unsettled = holds && !tier ? tiers.map((tier) => tier.logic) : [logic];
  const open = unsettled.flatMap((node) => openLeaves(node, truth));
  const next = open.find(({ id }) => !answers[id]);
  if (next) return { asking: { id: next.id, question: next.question } };
  const quoted = (conditions: Condition[]): string[] => conditions.map(({ quote }) => quote);
  if (holds === undefined) return { verdict: "depends", headline: "It depends", because: quoted(open) };
  const verdict = holds ? "yes" : "no";
  return { verdict, headline: outcome[verdict], because: quoted(decidingLeaves(logic, truth)), gives: tier?.gives };
}
