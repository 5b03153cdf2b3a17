import type { Document } from "../../src/domain/document.ts";
import type { Logic } from "../../src/domain/logic.ts";
import type { Condition, Quote, Rule } from "../../src/domain/rule.ts";

/** A small scheme. The conditions below quote it. */
export const SCHEME: Document = {
  path: "scheme.md",
  title: "Support Scheme",
  blocks: [
    { kind: "heading", text: "Support Scheme", level: 1 },
    { kind: "paragraph", text: "You qualify for the Hardship Grant if all of the following apply:", parent: 0 },
    { kind: "item", text: "you live in Northfield", parent: 1 },
    { kind: "item", text: "you are out of work", parent: 1 },
    { kind: "item", text: "your savings are under £6,000", parent: 1 },
    { kind: "paragraph", text: '"Savings" means money in a bank or building society.', parent: 0 },
    { kind: "heading", text: "How to apply", level: 2, parent: 0 },
    { kind: "paragraph", text: "Fill in the form at any library.", parent: 6 },
  ],
};

/** Some words, placed in the scheme if it has them. */
export function quote(text: string): Quote {
  const block = SCHEME.blocks.findIndex((candidate) => candidate.text === text);
  return { quote: text, place: { block, start: 0, end: text.length } };
}

/** A condition with a readable id. */
export function condition(id: string, question: string, text: string, more: Partial<Condition> = {}): Condition {
  return { id, question, ...quote(text), ...more };
}

/** A rule of the scheme. */
export function rule(title: string, logic: Logic<Condition>, more: Partial<Rule> = {}): Rule {
  return {
    id: title.toLowerCase().replaceAll(" ", "-"),
    title,
    document: SCHEME.path,
    documentTitle: SCHEME.title,
    version: "v1",
    section: title,
    outcome: { yes: `You qualify for the ${title}`, no: `You do not qualify for the ${title}` },
    logic,
    passage: [quote(`You qualify for the ${title} if all of the following apply:`)],
    caveats: [],
    tiers: [],
    doubts: [],
    reviewed: false,
    ...more,
  };
}

export const LIVE = condition("live", "Do you live in Northfield?", "you live in Northfield");
export const WORK = condition("work", "Are you out of work?", "you are out of work");
export const SAVINGS = condition("savings", "Are your savings under £6,000?", "your savings are under £6,000");
export const CARER = condition("carer", "Are you a carer?", "you are a carer");

export const GRANT = rule("Hardship Grant", { all: [LIVE, WORK, SAVINGS] });
export const PASS = rule("Bus Pass", { all: [LIVE, CARER] });
export const WARMTH = rule("Warmth Payment", {
  any: [
    CARER,
    condition("ill", "Do you have a long-term illness?", "you have a long-term illness"),
    condition("pregnant", "Are you pregnant?", "you are pregnant"),
    condition("veteran", "Are you a veteran?", "you are a veteran"),
  ],
});
